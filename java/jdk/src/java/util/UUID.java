package java.util;

import java.io.Serializable;

/** A 128-bit identifier. Random ones follow from the run's seed. */
public final class UUID implements Serializable, Comparable<UUID> {
    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        return stamped(4, Random.freshSeed(), Random.freshSeed());
    }

    public static UUID nameUUIDFromBytes(byte[] name) {
        byte[] digest;
        try {
            digest = java.security.MessageDigest.getInstance("MD5").digest(name);
        } catch (java.security.NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
        long[] halves = new long[2];
        for (int i = 0; i < 16; i++) {
            halves[i / 8] = (halves[i / 8] << 8) | (digest[i] & 0xff);
        }
        return stamped(3, halves[0], halves[1]);
    }

    public static UUID fromString(String text) {
        String[] parts = text.split("-");
        if (parts.length != 5) {
            throw new IllegalArgumentException("Invalid UUID string: " + text);
        }
        long[] n = new long[5];
        for (int i = 0; i < 5; i++) {
            n[i] = Long.parseLong(parts[i], 16);
        }
        return new UUID(n[0] << 32 | n[1] << 16 | n[2], n[3] << 48 | n[4]);
    }

    private static UUID stamped(int version, long high, long low) {
        return new UUID(high & ~0xf000L | version << 12, low & (-1L >>> 2) | Long.MIN_VALUE);
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) (high >> 12) & 0xf;
    }

    public int variant() {
        int top = (int) (low >>> 61);
        return top < 4 ? 0 : top < 6 ? 2 : top;
    }

    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    public boolean equals(Object o) {
        return o instanceof UUID && compareTo((UUID) o) == 0;
    }

    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    public String toString() {
        return hex(high >> 32, 8)
                + "-"
                + hex(high >> 16, 4)
                + "-"
                + hex(high, 4)
                + "-"
                + hex(low >> 48, 4)
                + "-"
                + hex(low, 12);
    }

    private static String hex(long bits, int digits) {
        return Long.toHexString(bits | Long.MIN_VALUE).substring(16 - digits);
    }
}
