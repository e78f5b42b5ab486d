package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Decodes the values of an HTML form. */
public class URLDecoder {
    public static String decode(String text) {
        return decodeIn(text, Charset.defaultCharset());
    }

    public static String decode(String text, String encoding) throws UnsupportedEncodingException {
        if (encoding.isEmpty()) {
            throw new UnsupportedEncodingException("URLDecoder: empty string enc parameter");
        }
        return text.indexOf('%') < 0 ? text.replace('+', ' ') : decodeIn(text, Charset.forEncoding(encoding));
    }

    private static String decodeIn(String text, Charset charset) {
        StringBuilder out = new StringBuilder();
        byte[] bytes = new byte[text.length() / 3];
        int i = 0;
        while (i < text.length()) {
            int count = 0;
            for (; text.startsWith("%", i); i += 3) {
                byte b = escapedByte(text, i);
                bytes[count++] = b;
            }
            if (count > 0) {
                out.append(charset.decodeBytes(bytes, 0, count));
            } else {
                char c = text.charAt(i++);
                out.append(c == '+' ? ' ' : c);
            }
        }
        return out.toString();
    }

    private static byte escapedByte(String text, int i) {
        if (i + 2 >= text.length()) {
            throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
        }
        String problem = "negative value";
        try {
            int value = Integer.parseInt(text.substring(i + 1, i + 3), 16);
            if (value >= 0) {
                return (byte) value;
            }
        } catch (NumberFormatException e) {
            problem = e.getMessage();
        }
        throw new IllegalArgumentException("URLDecoder: Illegal hex characters in escape (%) pattern - " + problem);
    }
}
