package java.net;

/** Percent-encoding, and the characters that each part of a URI may hold beside letters and digits. */
final class Escapes {
    static final String USER_INFO = "_-!.~'()*;:&=+$,";
    static final String AUTHORITY = USER_INFO + "@[]";
    static final String PATH = USER_INFO + "@/";
    static final String ANY = PATH + "?[]";

    private Escapes() {}

    static boolean isAllowed(char c, String marks) {
        if (c >= 0x80) {
            return !Character.isISOControl(c) && !Character.isSpaceChar(c);
        }
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || marks.indexOf(c) >= 0;
    }

    static boolean isEscape(String text, int i) {
        return text.charAt(i) == '%' && i + 2 < text.length()
                && Character.digit(text.charAt(i + 1), 16) >= 0 && Character.digit(text.charAt(i + 2), 16) >= 0;
    }

    static void append(StringBuilder out, byte[] bytes) {
        for (byte b : bytes) {
            out.append('%').append("0123456789ABCDEF".charAt(b >> 4 & 15)).append("0123456789ABCDEF".charAt(b & 15));
        }
    }

    /** Escapes what marks does not allow. An escape that is there already stays if keepEscapes is set. */
    static String quote(String text, String marks, boolean keepEscapes) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isAllowed(c, marks) || keepEscapes && isEscape(text, i)) {
                out.append(c);
            } else {
                append(out, String.valueOf(c).getBytes());
            }
        }
        return out.toString();
    }

    /** Decodes the escapes of UTF-8 in a text that is null or well-formed. */
    static String decode(String text) {
        if (text == null || text.indexOf('%') < 0) {
            return text;
        }
        return URLDecoder.decode(text.replace("+", "%2B"));
    }
}
