package testloom;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;

/** Writes stack traces without the frames of the test tools. */
final class Failures {
    private static final Pattern TOOL_FRAME = Pattern.compile("(?m)^\\t+at (\\S*/)?(org\\.junit|junit\\.framework"
            + "|org\\.apache\\.maven|(worker\\.)?org\\.gradle|testloom|(jdk\\.internal|java\\.lang|sun)\\.reflect"
            + "|(jdk|com\\.sun)\\.proxy\\d*|java\\.util\\.ArrayList(?=\\.forEach))\\..*\\n");

    private Failures() { }

    static String textOf(Throwable failure) {
        StringWriter text = new StringWriter();
        try {
            failure.printStackTrace(new PrintWriter(text));
        } catch (RuntimeException | StackOverflowError e) {
            // The message comes from the code under test, which may fail at that too.
            return failure.getClass().getName() + "\n" + textOf(failure.getStackTrace());
        }
        return TOOL_FRAME.matcher(text.toString()).replaceAll("");
    }

    static String textOf(StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder();
        for (StackTraceElement frame : frames) {
            text.append("\tat ").append(frame).append('\n');
        }
        return TOOL_FRAME.matcher(text).replaceAll("");
    }
}
