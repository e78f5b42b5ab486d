package java.util;

import java.nio.charset.StandardCharsets;

/** The encodings of RFC 4648 and RFC 2045, with Java's messages for bad input. */
public class Base64 {
    private static final String LETTERS =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASIC = LETTERS + "+/";
    private static final String URL = LETTERS + "-_";

    private Base64() {}

    public static Encoder getEncoder() {
        return new Encoder(BASIC, 0, "", true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(URL, 0, "", true);
    }

    public static Encoder getMimeEncoder() {
        return new Encoder(BASIC, 76, "\r\n", true);
    }

    public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
        return new Encoder(BASIC, lineLength & ~3, new String(separator), true);
    }

    public static Decoder getDecoder() {
        return new Decoder(BASIC, false);
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(URL, false);
    }

    public static Decoder getMimeDecoder() {
        return new Decoder(BASIC, true);
    }

    /** Turns bytes into text. */
    public static class Encoder {
        private final String alphabet;
        private final int lineLength;
        private final String separator;
        private final boolean pad;

        private Encoder(String alphabet, int lineLength, String separator, boolean pad) {
            this.alphabet = alphabet;
            this.lineLength = lineLength;
            this.separator = separator;
            this.pad = pad;
        }

        public Encoder withoutPadding() {
            return new Encoder(alphabet, lineLength, separator, false);
        }

        public byte[] encode(byte[] bytes) {
            return encodeToString(bytes).getBytes();
        }

        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < bytes.length; i += 3) {
                if (i > 0 && lineLength > 0 && i / 3 * 4 % lineLength == 0) {
                    text.append(separator);
                }
                int count = Math.min(3, bytes.length - i);
                int bits = 0;
                for (int k = 0; k < count; k++) {
                    bits |= (bytes[i + k] & 0xff) << (16 - 8 * k);
                }
                for (int k = 0; k <= (pad ? 3 : count); k++) {
                    text.append(k > count ? '=' : alphabet.charAt(bits >> (18 - 6 * k) & 63));
                }
            }
            return text.toString();
        }
    }

    /** Turns text into bytes. */
    public static class Decoder {
        private final String alphabet;
        private final boolean lenient;

        private Decoder(String alphabet, boolean lenient) {
            this.alphabet = alphabet;
            this.lenient = lenient;
        }

        public byte[] decode(String text) {
            return decode(text.getBytes(StandardCharsets.ISO_8859_1));
        }

        public byte[] decode(byte[] text) {
            check(
                    lenient || text.length != 1,
                    "Input byte[] should at least have 2 bytes for base64 bytes");
            byte[] bytes = new byte[text.length];
            int length = 0;
            int digits = 0;
            int bits = 0;
            int at = 0;
            for (; at < text.length && text[at] != '='; at++) {
                int digit = alphabet.indexOf(text[at] & 0xff);
                if (digit >= 0) {
                    bits = bits << 6 | digit;
                    if (digits++ % 4 > 0) {
                        bytes[length++] = (byte) (bits >> (-2 * digits & 6));
                    }
                } else {
                    check(lenient, "Illegal base64 character " + Integer.toString(text[at], 16));
                }
            }
            if (at++ < text.length) {
                boolean padded =
                        digits % 4 == 2 ? at < text.length && text[at++] == '=' : digits % 4 != 0;
                check(padded, "Input byte array has wrong 4-byte ending unit");
            }
            check(digits % 4 != 1, "Last unit does not have enough valid bits");
            while (at < text.length) {
                check(
                        lenient && alphabet.indexOf(text[at++] & 0xff) < 0,
                        "Input byte array has incorrect ending byte at " + at);
            }
            return Arrays.copyOf(bytes, length);
        }

        private static void check(boolean valid, String message) {
            if (!valid) {
                throw new IllegalArgumentException(message);
            }
        }
    }
}
