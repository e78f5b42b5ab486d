package org.apache.hadoop.util.hash;

/** A hash function over bytes. */
public abstract class Hash {
    public static final int INVALID_HASH = -1;
    public static final int JENKINS_HASH = 0;
    public static final int MURMUR_HASH = 1;

    public static int parseHashType(String name) {
        return "jenkins".equalsIgnoreCase(name)   ? JENKINS_HASH
                : "murmur".equalsIgnoreCase(name) ? MURMUR_HASH
                                                    : INVALID_HASH;
    }

    public static Hash getInstance(int type) {
        return type == JENKINS_HASH ? JenkinsHash.getInstance() : type == MURMUR_HASH ? MurmurHash.getInstance() : null;
    }

    public int hash(byte[] bytes) {
        return hash(bytes, -1);
    }

    public int hash(byte[] bytes, int seed) {
        return hash(bytes, bytes.length, seed);
    }

    public abstract int hash(byte[] bytes, int length, int seed);
}
