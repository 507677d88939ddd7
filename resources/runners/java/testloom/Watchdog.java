package testloom;

import java.io.File;

/** Keeps the stack of a test that may never end in the file .stack beside the journal, after the test's name. */
final class Watchdog {
    private static final long PERIOD_MILLISECONDS = 200;
    private static final double LONG_SECONDS = 0.3;

    private Watchdog() { }

    static void watch(Reporter reporter) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> saveStack(reporter, 0, true)));
        Thread thread = new Thread(() -> {
            while (true) {
                try {
                    Thread.sleep(PERIOD_MILLISECONDS);
                    saveStack(reporter, LONG_SECONDS, false);
                } catch (InterruptedException e) {
                    return;
                }
            }
        }, "testloom-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    private static synchronized void saveStack(Reporter reporter, double seconds, boolean isExiting) {
        Thread busy = reporter.busyThread(seconds, isExiting);
        if (busy != null && Transformer.IS_RECORDING) {
            File draft = Journal.file(".draft");
            Journal.append(draft,
                    Json.line(Json.object("test", reporter.current(), "stack", Failures.textOf(busy.getStackTrace()))));
            draft.renameTo(Journal.file(".stack"));
        }
    }
}
