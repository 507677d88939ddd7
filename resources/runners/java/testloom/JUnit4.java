package testloom;

import static testloom.Reflect.call;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** Follows and filters JUnit 4, also where the JUnit Platform runs it, and the JUnit 3 tests that it runs. */
final class JUnit4 {
    private static final Reporter REPORTER = Reporter.INSTANCE;
    private static final Deque<Run> RUNS = new ArrayDeque<>();
    private static Object test;
    private static Throwable failure;
    private static boolean isSkipped;

    /** A runner that is at work. */
    private static final class Run {
        private Object runner;
        private String name = "";
        /** The outermost class, since a suite may set things up for its members. */
        private String selector = "";
        private Throwable failure;
    }

    private JUnit4() { }

    static void run(String className, ClassLoader loader) {
        RUNS.clear();
        Object request = call(Reflect.load("org.junit.runner.Request", loader), "aClass",
                Reflect.load(className, loader));
        call(Reflect.create("org.junit.runner.JUnitCore", loader), "run", request);
    }

    static Object handle(String event, Object self, Object value) {
        if (REPORTER.isInTest()) {
            followTest(event, value);
        } else if ("getFilteredChildren".equals(event)) {
            return RUNS.isEmpty() || RUNS.element().runner != self ? value : selectedChildren(self, value);
        } else if ("runTest".equals(event)) {
            return isSelectedCase(value) ? value
                    : Reflect.create("junit.framework.TestSuite", self.getClass().getClassLoader());
        } else {
            followRun(event, self, value);
        }
        return value;
    }

    private static void followTest(String event, Object value) {
        if ("fireTestFinished".equals(event) && value.equals(test)) {
            test = null;
            REPORTER.finish(failure, isSkipped);
        } else if ("fireTestFailure".equals(event) && failure == null && call(value, "getDescription").equals(test)) {
            failure = (Throwable) call(value, "getException");
        } else if ("fireTestAssumptionFailed".equals(event) && call(value, "getDescription").equals(test)) {
            isSkipped = true;
        }
    }

    private static void followRun(String event, Object runner, Object value) {
        if ("run".equals(event)) {
            enter(runner);
        } else if ("ran".equals(event)) {
            Run run = RUNS.pop();
            REPORTER.leave(run.failure, run.selector);
        } else if ("fireTestStarted".equals(event)) {
            test = value;
            failure = null;
            isSkipped = false;
            String className = (String) call(value, "getClassName");
            String selector = RUNS.isEmpty() || RUNS.element().selector.isEmpty() ? className : RUNS.element().selector;
            String method = String.valueOf(call(value, "getMethodName")).split("[\\[(]", 2)[0];
            REPORTER.start(nameOf(value), selector, className, method);
        } else if ("fireTestIgnored".equals(event)) {
            REPORTER.skip(nameOf(value));
        } else if ("fireTestFailure".equals(event) && !RUNS.isEmpty() && RUNS.element().failure == null) {
            RUNS.element().failure = (Throwable) call(value, "getException");
        }
    }

    private static void enter(Object runner) {
        Run run = new Run();
        run.runner = runner;
        if (!RUNS.isEmpty()) {
            run.name = RUNS.element().name;
            run.selector = RUNS.element().selector;
        }
        Class<?> testClass = (Class<?>) call(call(runner, "getDescription"), "getTestClass");
        if (testClass != null) {
            run.name = Launch.modulePrefix() + testClass.getName();
            run.selector = run.selector.isEmpty() ? testClass.getName() : run.selector;
        }
        RUNS.push(run);
        REPORTER.enter(run.name);
    }

    private static List<Object> selectedChildren(Object runner, Object children) {
        List<Object> selected = new ArrayList<>((Collection<?>) children);
        selected.removeIf(child -> !isSelected(call(runner, "describeChild", child)));
        return selected;
    }

    private static boolean isSelected(Object description) {
        List<?> children = (List<?>) call(description, "getChildren");
        return children.isEmpty() ? REPORTER.runs(nameOf(description)) : children.stream().anyMatch(JUnit4::isSelected);
    }

    private static boolean isSelectedCase(Object child) {
        return !Reflect.load("junit.framework.TestCase", child.getClass().getClassLoader()).isInstance(child)
                || REPORTER.runs(Launch.modulePrefix() + child.getClass().getName() + "#" + call(child, "getName"));
    }

    private static String nameOf(Object description) {
        Object method = call(description, "getMethodName");
        return Launch.modulePrefix() + call(description, "getClassName") + (method == null ? "" : "#" + method);
    }
}
