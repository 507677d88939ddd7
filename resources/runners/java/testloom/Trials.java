package testloom;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;

/** Runs trials for one launch. The test tools stay loaded, and all other classes are loaded anew for each trial. */
public final class Trials {
    private static final Pattern TEST_TOOL = Pattern.compile("(junit4?|junit-jupiter-(api|engine|params)"
            + "|junit-(platform|vintage)-[a-z-]+|opentest4j|apiguardian-api|hamcrest(-core|-library|-all)?|assertj-core"
            + "|mockito-(core|inline|junit-jupiter)|byte-buddy(-agent)?|objenesis)(-\\d.*)?\\.jar");

    private final Map<Object, String> selectors = new HashMap<>();
    private final List<URL> reloaded = new ArrayList<>();
    private final ClassLoader tools;
    private final SourceCompiler compiler;

    private Trials(String launchPath) throws IOException {
        Map<?, ?> launch = Json.parse(Journal.linesOf(new File(launchPath)).get(0));
        ((Map<?, ?>) launch.get("properties")).forEach(System.getProperties()::put);
        for (String line : Journal.linesOf(new File((String) launch.get("tests")))) {
            Map<?, ?> test = Json.parse(line);
            selectors.putIfAbsent(test.get("test"), (String) test.get("selector"));
        }
        List<URL> kept = new ArrayList<>();
        for (String entry : Json.strings(launch.get("classPath"))) {
            File file = new File(entry);
            (TEST_TOOL.matcher(file.getName()).matches() ? kept : reloaded).add(file.toURI().toURL());
        }
        tools = new URLClassLoader(kept.toArray(new URL[0]), ClassLoader.getSystemClassLoader());
        List<File> compilePath = new ArrayList<>();
        Json.strings(launch.get("compilePath")).forEach(entry -> compilePath.add(new File(entry)));
        compiler = new SourceCompiler(compilePath);
    }

    public static void serve(String launchPath) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        Trials trials = new Trials(launchPath);
        Journal.write("event", "done");
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Journal.write("event", "done", "built", trials.run(Json.parse(line)));
        }
    }

    private boolean run(Map<?, ?> request) throws IOException {
        Map<String, ByteArrayOutputStream> changed = compiler.compile(new File((String) request.get("file")),
                Base64.getDecoder().decode((String) request.get("text")));
        if (changed == null) {
            return false;
        }
        List<String> tests = Json.strings(request.get("tests"));
        Reporter.INSTANCE.select(new Selection(tests, Collections.emptyList(), request.get("timeLimit")));
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try (URLClassLoader loader = new TrialLoader(changed)) {
            Thread.currentThread().setContextClassLoader(loader);
            runTests(tests, loader);
        } catch (IllegalStateException e) {
            // The JUnit Platform gives up when memory runs out.
            if (!Reporter.INSTANCE.isInTest()) {
                throw e;
            }
            Reporter.INSTANCE.finish(e.getCause(), false);
        } finally {
            Thread.interrupted();
            Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
            System.setProperties(properties);
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
        return true;
    }

    private void runTests(List<String> tests, ClassLoader loader) {
        Set<String> chosen = new LinkedHashSet<>();
        tests.forEach(test -> chosen.add(selectors.get(test)));
        List<String> uniqueIds = new ArrayList<>();
        for (String selector : chosen) {
            if (selector.startsWith(Platform.ENGINE)) {
                uniqueIds.add(selector);
            } else {
                JUnit4.run(selector, loader);
            }
        }
        if (!uniqueIds.isEmpty()) {
            Platform.run(uniqueIds, loader);
        }
    }

    /** Has the changed classes in place of the built ones. */
    private final class TrialLoader extends URLClassLoader {
        private final Map<String, ByteArrayOutputStream> changed;

        TrialLoader(Map<String, ByteArrayOutputStream> classes) {
            super(reloaded.toArray(new URL[0]), tools);
            changed = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!changed.containsKey(name)) {
                return super.findClass(name);
            }
            byte[] bytes = changed.get(name).toByteArray();
            return defineClass(name, bytes, 0, bytes.length, new CodeSource(reloaded.get(0), (CodeSigner[]) null));
        }
    }
}
