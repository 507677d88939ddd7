package testloom;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** As much of JSON as the journal needs. It reads only what Testloom wrote, which has no spaces between values. */
final class Json {
    private static final int HEX = 16;
    private static final int ESCAPE_DIGITS = 4;

    private final String text;
    private int position;

    private Json(String source) {
        text = source;
    }

    /** Makes an object of keys and values in turn. */
    static Map<String, Object> object(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            object.put((String) pairs[i], pairs[i + 1]);
        }
        return object;
    }

    static String line(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.append('\n').toString();
    }

    static Map<?, ?> parse(String line) {
        return (Map<?, ?>) new Json(line).read();
    }

    static List<String> strings(Object array) {
        List<String> strings = new ArrayList<>();
        ((List<?>) array).forEach(item -> strings.add((String) item));
        return strings;
    }

    private static void write(Object value, StringBuilder out) {
        String separator = "";
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(entry.getKey(), out.append(separator));
                write(entry.getValue(), out.append(':'));
                separator = ",";
            }
            out.append('}');
        } else if (value instanceof Collection) {
            out.append('[');
            for (Object item : (Collection<?>) value) {
                write(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else if (value instanceof String) {
            out.append('"');
            for (char c : ((String) value).toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') {
                    out.append(c < HEX ? "\\u000" : "\\u00").append(Integer.toHexString(c));
                } else {
                    out.append(c);
                }
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }

    /** A number or a truth value is returned as its text. */
    private Object read() {
        if (skip('{')) {
            Map<Object, Object> object = new LinkedHashMap<>();
            while (!skip('}')) {
                skip(',');
                Object key = read();
                skip(':');
                object.put(key, read());
            }
            return object;
        }
        if (skip('[')) {
            List<Object> array = new ArrayList<>();
            while (!skip(']')) {
                skip(',');
                array.add(read());
            }
            return array;
        }
        if (skip('"')) {
            StringBuilder string = new StringBuilder();
            while (!skip('"')) {
                string.append(skip('\\') ? readEscape() : text.charAt(position++));
            }
            return string.toString();
        }
        int start = position;
        while (",]}".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return text.substring(start, position);
    }

    private char readEscape() {
        if (skip('u')) {
            position += ESCAPE_DIGITS;
            return (char) Integer.parseInt(text.substring(position - ESCAPE_DIGITS, position), HEX);
        }
        return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(position++)));
    }

    private boolean skip(char expected) {
        boolean isNext = text.charAt(position) == expected;
        if (isNext) {
            position++;
        }
        return isNext;
    }
}
