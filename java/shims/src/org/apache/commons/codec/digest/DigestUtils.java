package org.apache.commons.codec.digest;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Digests in hexadecimal. Strings are taken as UTF-8. */
public class DigestUtils {
    public static String md5Hex(byte[] data) {
        return hex("MD5", data);
    }

    public static String md5Hex(String data) {
        return md5Hex(data.getBytes());
    }

    public static String shaHex(byte[] data) {
        return hex("SHA-1", data);
    }

    public static String shaHex(String data) {
        return shaHex(data.getBytes());
    }

    public static String sha256Hex(byte[] data) {
        return hex("SHA-256", data);
    }

    public static String sha256Hex(String data) {
        return sha256Hex(data.getBytes());
    }

    private static String hex(String algorithm, byte[] data) {
        StringBuilder text = new StringBuilder();
        try {
            for (byte b : MessageDigest.getInstance(algorithm).digest(data)) {
                text.append(Character.forDigit(b >> 4 & 15, 16))
                        .append(Character.forDigit(b & 15, 16));
            }
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
        return text.toString();
    }
}
