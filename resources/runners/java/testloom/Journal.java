package testloom;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;

/** This process's files in the journal's folder. Their streams are of the kind that an interrupt does not close. */
final class Journal {
    static final File FOLDER = new File(System.getenv("TESTLOOM_JOURNAL"));

    private static final String NAME = Long.toHexString(System.nanoTime());

    private Journal() { }

    static File file(String extension) {
        return new File(FOLDER, NAME + extension);
    }

    static synchronized void write(Object... pairs) {
        append(file(".jsonl"), Json.line(Json.object(pairs)));
    }

    static void append(File file, String text) {
        try (OutputStream out = new FileOutputStream(file, true)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes the file, and says whether this process was the first to do so. */
    static boolean claim(File file) {
        try {
            return file.createNewFile();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> linesOf(File file) {
        try {
            return Files.readAllLines(file.toPath());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
