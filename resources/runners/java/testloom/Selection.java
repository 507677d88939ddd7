package testloom;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tests to run. A name starts with those of its containers, as in Class$Nested#method[2]. */
final class Selection {
    private final Set<String> only;
    private final Set<String> done;
    private final Set<String> containers = new HashSet<>();
    private final double timeLimit;

    Selection(Collection<String> onlyNames, Collection<String> doneNames, Object seconds) {
        only = new LinkedHashSet<>(onlyNames);
        done = new HashSet<>(doneNames);
        timeLimit = Double.parseDouble((String) seconds);
        only.forEach(name -> containers.addAll(pathTo(name)));
    }

    static Selection ofEnvironment() {
        Map<?, ?> json = Json.parse(Journal.linesOf(new File(System.getenv("TESTLOOM_SELECTION"))).get(0));
        return new Selection(Json.strings(json.get("only")), Json.strings(json.get("done")), json.get("timeLimit"));
    }

    double timeLimitSeconds() {
        return timeLimit;
    }

    boolean isNarrowed() {
        return !only.isEmpty();
    }

    boolean names(String name) {
        return only.contains(name);
    }

    boolean runs(String name) {
        List<String> path = pathTo(name);
        return Collections.disjoint(done, path)
                && (only.isEmpty() || containers.contains(name) || !Collections.disjoint(only, path));
    }

    /** Says whether a result of this name is still wanted. */
    boolean wants(String name) {
        return (only.isEmpty() || only.contains(name)) && !done.contains(name);
    }

    /** Returns the tests that were asked for by name, and that are the container or lie in it. */
    List<String> namedIn(String container) {
        List<String> names = new ArrayList<>(only);
        names.removeIf(name -> !pathTo(name).contains(container));
        return names;
    }

    private static List<String> pathTo(String name) {
        List<String> path = new ArrayList<>();
        String separators = "$#[";
        for (int i = 0; i < name.length(); i++) {
            if (separators.indexOf(name.charAt(i)) >= 0) {
                path.add(name.substring(0, i));
                separators = name.charAt(i) == '#' ? "[" : separators;
            }
        }
        path.add(name);
        return path;
    }
}
