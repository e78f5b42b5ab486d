package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;

/** The standard streams, the clock and the properties. There are no environment variables. */
public final class System {
    public static final InputStream in = new StandardInput();
    public static final PrintStream out = new PrintStream(new StandardOutput(false));
    public static final PrintStream err = new PrintStream(new StandardOutput(true));

    private static Properties properties; // null until changed or asked for

    private System() {}

    private static final class StandardInput extends InputStream {
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }
    }

    private static final class StandardOutput extends OutputStream {
        private final boolean isError;

        StandardOutput(boolean isError) {
            this.isError = isError;
        }

        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }
    }

    public static Properties getProperties() {
        if (properties == null) {
            properties = new Properties();
            String[] pairs = initialProperties();
            for (int i = 0; i < pairs.length; i += 2) {
                properties.setProperty(pairs[i], pairs[i + 1]);
            }
        }
        return properties;
    }

    public static void setProperties(Properties replacement) {
        properties = replacement;
    }

    public static String getProperty(String key) {
        checkKey(key);
        if (properties != null) {
            return properties.getProperty(key);
        }
        String[] pairs = initialProperties();
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i].equals(key)) {
                return pairs[i + 1];
            }
        }
        return null;
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static String setProperty(String key, String value) {
        checkKey(key);
        return (String) getProperties().setProperty(key, value);
    }

    public static String clearProperty(String key) {
        checkKey(key);
        return (String) getProperties().remove(key);
    }

    private static void checkKey(String key) {
        if (key == null) {
            throw new NullPointerException("key can't be null");
        }
        if (key.isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
    }

    public static Map<String, String> getenv() {
        return Collections.<String, String>emptyMap();
    }

    public static String getenv(String name) {
        return getenv().get(name.toString());
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static void gc() {}

    public static void runFinalization() {}
}
