package org.apache.hadoop.util;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.Path;

/** Hadoop's own helpers for strings. */
public class StringUtils {
    public static final String[] emptyStringArray = {};
    public static final char COMMA = ',';
    public static final String COMMA_STR = ",";
    public static final char ESCAPE_CHAR = '\\';

    public static String stringifyException(Throwable e) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        e.printStackTrace(out);
        out.close();
        return text.toString();
    }

    public static String format(String format, Object... values) {
        return String.format(format, values);
    }

    public static String formatPercent(double fraction, int decimals) {
        return format("%." + decimals + "f%%", fraction * 100);
    }

    public static String formatTime(long millis) {
        long hours = millis / 3600000;
        long minutes = millis / 60000 % 60;
        return (hours == 0 ? "" : hours + "hrs, ") + (minutes == 0 ? "" : minutes + "mins, ") + millis / 1000 % 60
                + "sec";
    }

    public static String formatTimeDiff(long finish, long start) {
        return formatTime(finish - start);
    }

    public static String arrayToString(String[] strings) {
        return join(COMMA_STR, strings);
    }

    public static String join(CharSequence separator, String[] strings) {
        return String.join(separator, strings);
    }

    public static String join(CharSequence separator, Iterable<?> values) {
        StringBuilder text = new StringBuilder();
        CharSequence between = "";
        for (Object value : values) {
            text.append(between).append(value.toString());
            between = separator;
        }
        return text.toString();
    }

    public static String byteToHexString(byte[] bytes) {
        return byteToHexString(bytes, 0, bytes.length);
    }

    public static String byteToHexString(byte[] bytes, int start, int end) {
        StringBuilder hex = new StringBuilder();
        for (int i = start; i < end; i++) {
            hex.append(Character.forDigit(bytes[i] >> 4 & 15, 16)).append(Character.forDigit(bytes[i] & 15, 16));
        }
        return hex.toString();
    }

    public static byte[] hexStringToByte(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        }
        return bytes;
    }

    public static URI[] stringToURI(String[] names) {
        if (names == null) {
            return null;
        }
        URI[] uris = new URI[names.length];
        for (int i = 0; i < uris.length; i++) {
            uris[i] = URI.create(names[i]);
        }
        return uris;
    }

    public static Path[] stringToPath(String[] names) {
        if (names == null) {
            return null;
        }
        Path[] paths = new Path[names.length];
        for (int i = 0; i < paths.length; i++) {
            paths[i] = new Path(names[i]);
        }
        return paths;
    }

    public static String uriToString(URI[] uris) {
        return uris == null ? null : join(COMMA_STR, Arrays.asList(uris));
    }

    public static String[] getStrings(String list) {
        Collection<String> values = getStringCollection(list);
        return values.isEmpty() ? null : values.toArray(new String[0]);
    }

    public static Collection<String> getStringCollection(String list) {
        return getStringCollection(list, COMMA_STR);
    }

    public static Collection<String> getStringCollection(String list, String delimiters) {
        List<String> values = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(list == null ? "" : list, delimiters);
        while (tokens.hasMoreTokens()) {
            values.add(tokens.nextToken());
        }
        return values;
    }

    public static Collection<String> getTrimmedStringCollection(String list) {
        Set<String> values = new LinkedHashSet<>(Arrays.asList(getTrimmedStrings(list)));
        values.remove("");
        return values;
    }

    public static String[] getTrimmedStrings(String list) {
        return list == null || list.trim().isEmpty() ? emptyStringArray : list.trim().split("\\s*,\\s*");
    }

    public static String[] split(String text) {
        return split(text, ESCAPE_CHAR, COMMA);
    }

    public static String[] split(String text, char separator) {
        return text.isEmpty() ? new String[] {""} : splitAt(text, -1, separator);
    }

    public static String[] split(String text, char escape, char separator) {
        return text == null ? null : splitAt(text, escape, separator);
    }

    /** Splits at each separator that is not escaped, and drops empty strings from the end. */
    private static String[] splitAt(String text, int escape, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == escape) {
                at++;
            } else if (c == separator) {
                parts.add(text.substring(start, at));
                start = at + 1;
            }
        }
        parts.add(text.substring(start));
        while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    public static String escapeString(String text) {
        return escapeString(text, ESCAPE_CHAR, COMMA);
    }

    public static String escapeString(String text, char escape, char special) {
        return text == null
                ? null
                : text.replace("" + escape, "" + escape + escape).replace("" + special, "" + escape + special);
    }

    public static String unEscapeString(String text) {
        return unEscapeString(text, ESCAPE_CHAR, COMMA);
    }

    public static String unEscapeString(String text, char escape, char special) {
        if (text == null || text.indexOf(escape) < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == escape && ++at == text.length()) {
                throw new IllegalArgumentException(
                        "Illegal escaped string " + text + ", not expecting " + escape + " in the end.");
            }
            plain.append(text.charAt(at));
        }
        return plain.toString();
    }

    public static String escapeHTML(String text) {
        return text == null ? null
                            : text.replace("&", "&amp;")
                                      .replace("<", "&lt;")
                                      .replace(">", "&gt;")
                                      .replace("\"", "&quot;")
                                      .replace("  ", " &nbsp;");
    }

    public static String toLowerCase(String text) {
        return text.toLowerCase();
    }

    public static String toUpperCase(String text) {
        return text.toUpperCase();
    }

    public static boolean equalsIgnoreCase(String a, String b) {
        return a.equalsIgnoreCase(b);
    }
}
