package testloom;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Calls JUnit by name, since its version and its class loader are the project's. */
final class Reflect {
    private static final Map<List<Object>, Method> METHODS = new ConcurrentHashMap<>();

    private Reflect() { }

    /** A target that is a class has a static method called. */
    static Object call(Object target, String name, Object... arguments) {
        Class<?> type = target instanceof Class ? (Class<?>) target : target.getClass();
        List<Object> key = new ArrayList<>();
        Collections.addAll(key, type, name);
        for (Object argument : arguments) {
            key.add(argument.getClass());
        }
        try {
            return METHODS.computeIfAbsent(key, unused -> find(type, name, arguments)).invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    static Object create(String name, ClassLoader loader) {
        try {
            return load(name, loader).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Takes the most general declaration, since a module exports its interfaces and hides their classes. */
    private static Method find(Class<?> type, String name, Object[] arguments) {
        List<Class<?>> types = new ArrayList<>(Collections.singleton(type));
        Method found = null;
        for (int i = 0; i < types.size(); i++) {
            Collections.addAll(types, types.get(i).getInterfaces());
            if (types.get(i).getSuperclass() != null) {
                types.add(types.get(i).getSuperclass());
            }
            for (Method method : types.get(i).getDeclaredMethods()) {
                if (method.getName().equals(name) && accepts(method.getParameterTypes(), arguments)
                        && (found == null || !found.getDeclaringClass().isInterface())) {
                    found = method;
                }
            }
        }
        if (found == null) {
            throw new IllegalStateException(type.getName() + " has no method " + name);
        }
        found.setAccessible(true);
        return found;
    }

    private static boolean accepts(Class<?>[] parameters, Object[] arguments) {
        boolean accepts = parameters.length == arguments.length;
        for (int i = 0; accepts && i < parameters.length; i++) {
            accepts = parameters[i].isInstance(arguments[i]);
        }
        return accepts;
    }
}
