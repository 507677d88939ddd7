package testloom;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import testloom.boot.Probes;

/** Knows the line of each probe. For the case of a crash, the file .index beside the journal has them too. */
final class Coverage {
    private static final List<String> PATHS = new ArrayList<>();
    private static final List<Integer> LINES = new ArrayList<>();
    private static final Map<String, ClassProber> CLASSES = new HashMap<>();

    private Coverage() { }

    /** Returns null if the class has no source here. */
    static synchronized byte[] instrument(byte[] bytes, String location) throws IOException {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        ClassProber prober = new ClassProber(writer, location, LINES.size());
        reader.accept(prober, 0);
        if (prober.path() == null || LINES.size() + prober.lines().size() > Probes.CAPACITY) {
            return null;
        }
        byte[] instrumented = writer.toByteArray();
        if (CLASSES.isEmpty()) {
            try (RandomAccessFile file = new RandomAccessFile(Journal.file(".probes"), "rw")) {
                long size = (Probes.CAPACITY + 1L) * Integer.BYTES;
                Probes.logTo(file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, size).asIntBuffer());
            }
        }
        CLASSES.put(prober.className(), prober);
        LINES.addAll(prober.lines());
        prober.lines().forEach(line -> PATHS.add(prober.path()));
        Journal.append(Journal.file(".index"), Json.line(Json.object("file", prober.path(), "lines", prober.lines())));
        reportCode(prober);
        return instrumented;
    }

    /** Reports the lines of all the classes in a folder, since no test may load some of them. */
    static void reportCodeIn(File folder) {
        try (Stream<Path> files = Files.walk(folder.toPath())) {
            for (Path file : (Iterable<Path>) files.filter(path -> path.toString().endsWith(".class"))::iterator) {
                reportCodeOf(Files.readAllBytes(file), folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static synchronized Map<String, Set<Integer>> linesOf(int[] probes) {
        Map<String, Set<Integer>> lines = new HashMap<>();
        for (int probe : probes) {
            lines.computeIfAbsent(PATHS.get(probe), path -> new TreeSet<>()).add(LINES.get(probe));
        }
        return lines;
    }

    /** Reports that a test starts, with the place of its method, which may be inherited. */
    static synchronized void reportStart(String test, String className, String method) {
        ClassProber owner = CLASSES.get(className);
        while (owner != null && owner.firstLineOf(method) == null && CLASSES.containsKey(owner.superClassName())) {
            owner = CLASSES.get(owner.superClassName());
        }
        Integer body = owner == null ? null : owner.firstLineOf(method);
        Journal.write("event", "start", "test", test, "file", owner == null ? "" : owner.path(),
                "line", body == null ? 0 : Sources.declarationLine(owner.path(), method, body));
    }

    private static void reportCodeOf(byte[] bytes, File folder) {
        try {
            ClassProber prober = new ClassProber(null, folder.getPath(), 0);
            new ClassReader(bytes).accept(prober, ClassReader.SKIP_FRAMES);
            reportCode(prober);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            // A test's resources may hold a class file that is broken on purpose.
            return;
        }
    }

    private static void reportCode(ClassProber prober) {
        if (prober.path() != null) {
            Journal.write("event", "code", "file", prober.path(), "lines", new TreeSet<>(prober.lines()));
        }
    }
}
