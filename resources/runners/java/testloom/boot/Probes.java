package testloom.boot;

import java.nio.IntBuffer;

/** Notes which lines have run. A probe stands at the start of its line, so a line that throws counts too. */
public final class Probes {
    public static final int CAPACITY = 4_000_000;

    private static final boolean[] SEEN = new boolean[CAPACITY];
    private static final ThreadLocal<Integer> INITIALIZERS = new ThreadLocal<>();
    private static IntBuffer log = IntBuffer.allocate(1);

    private Probes() { }

    /** The log holds a count, and then so many probes. It is a mapped file, which outlasts a crash. */
    public static synchronized void logTo(IntBuffer buffer) {
        log = buffer;
    }

    public static void hit(int probe) {
        if (!SEEN[probe]) {
            note(probe);
        }
    }

    public static void enterInitializer() {
        Integer depth = INITIALIZERS.get();
        INITIALIZERS.set(depth == null ? 1 : depth + 1);
    }

    public static void leaveInitializer() {
        int depth = INITIALIZERS.get();
        INITIALIZERS.set(depth == 1 ? null : Integer.valueOf(depth - 1));
    }

    /** Returns the probes that were hit since the last call. */
    public static synchronized int[] take() {
        int[] probes = new int[log.get(0)];
        for (int i = 0; i < probes.length; i++) {
            probes[i] = log.get(i + 1);
            SEEN[probes[i]] = false;
        }
        log.put(0, 0);
        return probes;
    }

    /** This is too long to be inlined, so it adds nothing to the stack frames of the project's methods. */
    private static void note(int probe) {
        if (INITIALIZERS.get() != null) {
            return;
        }
        synchronized (Probes.class) {
            if (!SEEN[probe]) {
                int count = log.get(0) + 1;
                log.put(count, probe);
                log.put(0, count);
                SEEN[probe] = true;
            }
        }
    }
}
