package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Encodes the values of an HTML form. */
public class URLEncoder {
    private URLEncoder() {}

    public static String encode(String text) {
        return encodeIn(text, Charset.defaultCharset());
    }

    public static String encode(String text, String encoding) throws UnsupportedEncodingException {
        return encodeIn(text, Charset.forEncoding(encoding));
    }

    private static String encodeIn(String text, Charset charset) {
        StringBuilder out = new StringBuilder();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80 && Escapes.isAllowed(c, " -_.*")) {
                if (start < i) {
                    Escapes.append(out, charset.encodeString(text.substring(start, i)));
                }
                out.append(c == ' ' ? '+' : c);
                start = i + 1;
            }
        }
        Escapes.append(out, charset.encodeString(text.substring(start)));
        return out.toString();
    }
}
