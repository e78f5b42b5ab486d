package org.apache.hadoop.util.hash;

/** Bob Jenkins's lookup3 hash. */
public class JenkinsHash extends Hash {
    private static final int[] MIX_ROTATIONS = {4, 6, 8, 16, 19, 4};
    private static final int[] FINAL_ROTATIONS = {14, 11, 25, 16, 4, 14, 24};

    public static Hash getInstance() {
        return new JenkinsHash();
    }

    public int hash(byte[] bytes, int length, int seed) {
        int start = 0xdeadbeef + length + seed;
        int[] state = {start, start, start};
        if (length == 0) {
            return start;
        }
        for (int at = 0; at < length; at++) {
            if (at > 0 && at % 12 == 0) {
                mix(state);
            }
            state[at % 12 / 4] += (bytes[at] & 0xff) << 8 * (at % 4);
        }
        for (int round = 0; round < FINAL_ROTATIONS.length; round++) {
            int target = (round + 2) % 3;
            int source = state[(round + 1) % 3];
            state[target] = (state[target] ^ source) - Integer.rotateLeft(source, FINAL_ROTATIONS[round]);
        }
        return state[2];
    }

    private static void mix(int[] state) {
        for (int round = 0; round < MIX_ROTATIONS.length; round++) {
            int target = round % 3;
            int source = (round + 2) % 3;
            state[target] = state[target] - state[source] ^ Integer.rotateLeft(state[source], MIX_ROTATIONS[round]);
            state[source] += state[(round + 1) % 3];
        }
    }
}
