package java.security;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** MD5 and the SHA digests. The input is kept until the digest is asked for. */
public class MessageDigest {
    private final String algorithm;
    private final ByteArrayOutputStream input = new ByteArrayOutputStream();

    private MessageDigest(String algorithm) {
        this.algorithm = algorithm;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (hash(algorithm, new byte[0]) == null) {
            throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
        return new MessageDigest(algorithm);
    }

    public static boolean isEqual(byte[] a, byte[] b) {
        return Arrays.equals(a, b);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final int getDigestLength() {
        return hash(algorithm, new byte[0]).length;
    }

    public void update(byte b) {
        input.write(b);
    }

    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    public void update(byte[] bytes, int offset, int length) {
        if (bytes.length - offset < length) {
            throw new IllegalArgumentException("Input buffer too short");
        }
        input.write(bytes, offset, length);
    }

    public void reset() {
        input.reset();
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public byte[] digest() {
        byte[] digest = hash(algorithm, input.toByteArray());
        reset();
        return digest;
    }
}
