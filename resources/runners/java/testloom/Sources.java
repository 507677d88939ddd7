package testloom;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the source files of the classes that were built in the working copy. */
final class Sources {
    static final String ROOT = System.getenv("TESTLOOM_FOLDER") + "/";

    private static final Map<String, List<String>> PATHS_BY_NAME = new HashMap<>();
    private static final Map<String, List<String>> TEXTS = new HashMap<>();

    static {
        index(new File(ROOT));
    }

    private Sources() { }

    /**
     * Returns null if there is none. A file need not lie in its package's folder, but one that does is preferred, and
     * then the one that is nearest to the folder or jar with the class.
     */
    static String find(String className, String fileName, String location) {
        String ending = "/" + className.substring(0, className.lastIndexOf('/') + 1) + fileName;
        return PATHS_BY_NAME.getOrDefault(fileName, Collections.emptyList()).stream()
                .filter(path -> path.endsWith(ending) || !location.endsWith(".jar") || !fileName.endsWith(".java"))
                .max(Comparator.comparing((String path) -> path.endsWith(ending))
                        .thenComparing(path -> commonLength(path, location)))
                .orElse(null);
    }

    /** A class file knows only the first line of a method's body. */
    static int declarationLine(String path, String method, int bodyLine) {
        List<String> lines = TEXTS.computeIfAbsent(path, Sources::read);
        for (int line = Math.min(bodyLine, lines.size()); line > 0; line--) {
            if (lines.get(line - 1).contains(" " + method + "(")) {
                return line;
            }
        }
        return bodyLine;
    }

    private static List<String> read(String path) {
        try {
            return Files.readAllLines(new File(path).toPath(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int commonLength(String a, String b) {
        int length = 0;
        while (length < Math.min(a.length(), b.length()) && a.charAt(length) == b.charAt(length)) {
            length++;
        }
        return length;
    }

    private static void index(File folder) {
        File[] entries = folder.listFiles();
        for (File entry : entries == null ? new File[0] : entries) {
            String name = entry.getName();
            if (name.endsWith(".java") || name.endsWith(".kt") || name.endsWith(".groovy")) {
                PATHS_BY_NAME.computeIfAbsent(name, key -> new ArrayList<>()).add(entry.getPath());
            } else if (entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) {
                index(entry);
            }
        }
    }
}
