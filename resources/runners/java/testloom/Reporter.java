package testloom;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import testloom.boot.Probes;

/** Turns what JUnit tells of tests and their containers into the journal's events. */
final class Reporter {
    static final Reporter INSTANCE = new Reporter();

    private static final double NANOSECONDS = 1e9;

    private final Deque<Container> containers = new ArrayDeque<>();
    private final Map<String, Integer> occurrences = new HashMap<>();
    private final Set<String> reported = new HashSet<>();
    private Selection selection = Selection.ofEnvironment();
    private String lastSelector = "";
    private String test;
    private String stalled;
    private Thread thread;
    private long since;

    /** A class, or a method with several invocations. */
    private static final class Container {
        private final String name;
        /** What ran before its first child, which all of them depend on. */
        private int[] setUp;

        Container(String containerName) {
            name = containerName;
        }
    }

    private Reporter() {
        Watchdog.watch(this);
    }

    synchronized void select(Selection tests) {
        selection = tests;
        containers.clear();
        occurrences.clear();
        reported.clear();
        test = null;
    }

    synchronized boolean runs(String name) {
        return selection.runs(name);
    }

    /** What a test itself runs through JUnit is part of that test. */
    synchronized boolean isInTest() {
        return test != null;
    }

    synchronized String current() {
        return test != null ? test : stalled;
    }

    synchronized void enter(String name) {
        if (Transformer.IS_RECORDING && containers.isEmpty()) {
            Launch.save();
        }
        advance();
        closeSetUp();
        Probes.take();
        containers.push(new Container(name));
    }

    /** A container that fails has failed the tests that were asked of it, or else is a failing test itself. */
    synchronized void leave(Throwable failure, String selector) {
        String name = containers.element().name;
        if (failure != null) {
            addSetUps();
            int[] probes = Probes.take();
            for (String blamed : blamedFor(name)) {
                Launch.addTest(blamed, selector);
                end(blamed, failure, "error", probes);
            }
        } else if (selection.names(name) && containers.stream().filter(c -> c.name.equals(name)).count() == 1) {
            end(name, null, "pass", new int[0]);
        }
        advance();
        containers.pop();
        Probes.take();
    }

    /** What ran since the last test is this one's, since JUnit makes its instance before it starts. */
    synchronized void start(String name, String selector, String className, String method) {
        advance();
        closeSetUp();
        addSetUps();
        if (!selector.equals(lastSelector)) {
            occurrences.clear();
            lastSelector = selector;
        }
        int occurrence = occurrences.merge(name, 1, Integer::sum);
        test = occurrence == 1 ? name : name + "[" + occurrence + "]";
        if (wants(test)) {
            Launch.addTest(test, selector);
            Coverage.reportStart(test, className, method);
        }
    }

    synchronized void finish(Throwable failure, boolean isSkipped) {
        String outcome = failure instanceof AssertionError ? "fail" : "error";
        end(test, failure, failure != null ? outcome : isSkipped ? "skip" : "pass", Probes.take());
        test = null;
        advance();
    }

    synchronized void skip(String name) {
        if (selection.runs(name)) {
            end(name, null, "skip", new int[0]);
        }
        advance();
    }

    /**
     * Returns the thread that has been in one test or set-up for so long, or null. A set-up that is past the time limit
     * or ends the process is opened as a test, so that it is ended and blamed like one.
     */
    synchronized Thread busyThread(double seconds, boolean isExiting) {
        if (test == null && containers.isEmpty() || secondsSpent() < seconds) {
            return null;
        }
        if (test == null && stalled == null && (isExiting || secondsSpent() > selection.timeLimitSeconds())) {
            stalled = blamedFor(containers.element().name).stream().findFirst().orElse(null);
            if (stalled != null) {
                Journal.write("event", "start", "test", stalled);
            }
        }
        return thread;
    }

    private List<String> blamedFor(String container) {
        List<String> names = new ArrayList<>(
                selection.isNarrowed() ? selection.namedIn(container) : Collections.singleton(container));
        names.removeIf(name -> name.isEmpty() || !wants(name));
        return names;
    }

    private boolean wants(String name) {
        return selection.wants(name) && !reported.contains(name);
    }

    private void end(String name, Throwable failure, String outcome, int[] probes) {
        if (wants(name)) {
            reported.add(name);
            Journal.write("event", "end", "test", name, "outcome", outcome, "seconds", secondsSpent(),
                    "failure", failure == null ? "" : Failures.textOf(failure), "lines", Coverage.linesOf(probes));
        }
        if (failure != null) {
            // What ran to describe the failure is no evidence.
            Probes.take();
        }
    }

    private void advance() {
        if (stalled != null && !selection.isNarrowed()) {
            end(stalled, null, "skip", new int[0]);
        }
        stalled = null;
        thread = Thread.currentThread();
        since = System.nanoTime();
    }

    private double secondsSpent() {
        return (System.nanoTime() - since) / NANOSECONDS;
    }

    private void closeSetUp() {
        if (!containers.isEmpty() && containers.element().setUp == null) {
            containers.element().setUp = Probes.take();
        }
    }

    private void addSetUps() {
        for (Container container : containers) {
            for (int probe : container.setUp == null ? new int[0] : container.setUp) {
                Probes.hit(probe);
            }
        }
    }
}
