package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;

/** Settings by name, and the .properties format. */
public class Properties extends Hashtable<Object, Object> {
    private static final String BLANKS = " \t\f";
    private static final String CONTROLS = "\t\n\r\f";
    private static final String CONTROL_LETTERS = "tnrf";

    protected Properties defaults;

    public Properties() {}

    public Properties(Properties defaults) {
        this.defaults = defaults;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    public String getProperty(String key) {
        Object value = get(key);
        return value instanceof String ? (String) value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    /** Copies the strings, with those of the defaults, in the way that gives Java's order. */
    private Hashtable<String, String> flatten(Hashtable<String, String> all) {
        if (defaults != null) {
            defaults.flatten(all);
        }
        for (Map.Entry<Object, Object> entry : entrySet()) {
            if (entry.getKey() instanceof String && entry.getValue() instanceof String) {
                all.put((String) entry.getKey(), (String) entry.getValue());
            }
        }
        return all;
    }

    public Set<String> stringPropertyNames() {
        return flatten(new Hashtable<String, String>()).keySet();
    }

    public Enumeration<?> propertyNames() {
        return flatten(new Hashtable<String, String>()).keys();
    }

    public void list(PrintStream out) {
        out.println("-- listing properties --");
        for (String key : stringPropertyNames()) {
            String value = getProperty(key);
            out.println(key + "=" + (value.length() > 40 ? value.substring(0, 37) + "..." : value));
        }
    }

    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(in, "ISO-8859-1"));
    }

    public void load(Reader in) throws IOException {
        BufferedReader lines = new BufferedReader(in);
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            line = line.substring(skipBlanks(line, 0));
            if (line.isEmpty() || line.charAt(0) == '#' || line.charAt(0) == '!') {
                continue;
            }
            while (isContinued(line)) {
                String next = lines.readLine();
                line = line.substring(0, line.length() - 1) + (next == null ? "" : next.substring(skipBlanks(next, 0)));
            }
            putLine(line);
        }
    }

    private static int skipBlanks(String line, int i) {
        while (i < line.length() && BLANKS.indexOf(line.charAt(i)) >= 0) {
            i++;
        }
        return i;
    }

    private static boolean isContinued(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\\') {
            end--;
        }
        return (line.length() - end) % 2 == 1;
    }

    private void putLine(String line) {
        int keyEnd = 0;
        while (keyEnd < line.length() && "=: \t\f".indexOf(line.charAt(keyEnd)) < 0) {
            keyEnd += line.charAt(keyEnd) == '\\' ? 2 : 1;
        }
        int valueStart = skipBlanks(line, keyEnd);
        if (line.startsWith("=", valueStart) || line.startsWith(":", valueStart)) {
            valueStart = skipBlanks(line, valueStart + 1);
        }
        put(unescape(line.substring(0, keyEnd)), unescape(line.substring(valueStart)));
    }

    private static String unescape(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\') {
                c = text.charAt(++i);
                if (c == 'u') {
                    String digits = text.substring(i + 1, Math.min(i + 5, text.length()));
                    if (!digits.matches("\\p{XDigit}{4}")) {
                        throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
                    }
                    c = (char) Integer.parseInt(digits, 16);
                    i += 4;
                } else if (CONTROL_LETTERS.indexOf(c) >= 0) {
                    c = CONTROLS.charAt(CONTROL_LETTERS.indexOf(c));
                }
            }
            out.append(c);
        }
        return out.toString();
    }

    private static String escape(String text, boolean isKey, boolean asciiOnly) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (CONTROLS.indexOf(c) >= 0) {
                out.append('\\').append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
            } else if ("\\=:#!".indexOf(c) >= 0 || c == ' ' && (isKey || i == 0)) {
                out.append('\\').append(c);
            } else if (asciiOnly && (c < ' ' || c > '~')) {
                out.append(String.format("\\u%04X", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    public void store(OutputStream out, String comments) throws IOException {
        store(new OutputStreamWriter(out, "ISO-8859-1"), comments, true);
    }

    public void store(Writer out, String comments) throws IOException {
        store(out, comments, false);
    }

    private void store(Writer out, String comments, boolean asciiOnly) throws IOException {
        if (comments != null) {
            out.write("#");
            for (char c : comments.replaceAll("\r\n?", "\n").replaceAll("\n(?![#!])", "\n#").toCharArray()) {
                out.write(c > 0xff ? escape(String.valueOf(c), false, true) : String.valueOf(c));
            }
            out.write("\n");
        }
        out.write("#" + new Date() + "\n");
        for (Map.Entry<Object, Object> entry : entrySet()) {
            out.write(escape((String) entry.getKey(), true, asciiOnly) + "=" + escape((String) entry.getValue(), false, asciiOnly) + "\n");
        }
        out.flush();
    }
}
