import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.UUID;
import java.util.concurrent.Callable;

/** The members that are written in Go, and the encodings. */
public class ArraysAndText {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void attempt(Callable<Object> action) {
        try {
            show(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static List<Object> tokens(StringTokenizer t) {
        System.out.print(t.countTokens() + " ");
        return Collections.list(t);
    }

    public static void main(String[] args) {
        int[] ints = {5, -3, 9, 5, Integer.MIN_VALUE, 5};
        double[] doubles = {0.0, Double.NaN, -1.5, -0.0, 1e300, Double.NEGATIVE_INFINITY, -2};
        float[] floats = {0.1f, Float.NaN, -0.0f, -7};
        byte[] bytes = {1, -128, 127};
        char[] chars = "z\u4e2dab".toCharArray();
        long[] longs = {1L << 40, -1, 3};
        short[] shorts = {3, -2};
        boolean[] flags = new boolean[5];
        Arrays.sort(ints, 1, 5);
        show(ints);
        Arrays.sort(ints);
        Arrays.sort(doubles);
        Arrays.sort(floats);
        Arrays.sort(bytes);
        Arrays.sort(chars);
        Arrays.sort(longs);
        Arrays.sort(shorts);
        Arrays.fill(flags, 1, 4, true);
        Object[] all = {ints, doubles, floats, bytes, chars, longs, shorts, flags};
        show(all);
        show(
                Arrays.deepHashCode(all),
                Arrays.hashCode(doubles),
                Arrays.hashCode((int[]) null),
                Arrays.toString((long[]) null),
                Arrays.toString(new int[0]));
        show(
                Arrays.binarySearch(ints, 5),
                Arrays.binarySearch(ints, 0, 2, 5),
                Arrays.binarySearch(doubles, 0.0),
                Arrays.binarySearch(doubles, Double.NaN),
                Arrays.binarySearch(new String[] {"a", "c"}, "b"),
                Arrays.equals(doubles, doubles.clone()),
                Arrays.equals(new double[] {0.0}, new double[] {-0.0}),
                Arrays.equals(ints, null),
                Arrays.deepEquals(all, all.clone()),
                Arrays.deepEquals(new Object[] {ints}, new Object[] {longs}));
        String[] words = Arrays.copyOf(new String[] {"a"}, 2);
        show(words, Arrays.copyOfRange(bytes, 2, 5), Arrays.copyOf(all, 0, String[].class));
        all[0] = all;
        show(Arrays.deepToString(Arrays.copyOf(all, 1)).substring(0, 9));
        attempt(() -> Arrays.copyOfRange(ints, 3, 2));
        attempt(() -> Arrays.copyOfRange(ints, 7, 9));
        attempt(() -> Arrays.copyOf(ints, -1));
        attempt(() -> Arrays.binarySearch(ints, 2, 1, 0));
        attempt(() -> Arrays.binarySearch(ints, -1, 1, 0));
        attempt(() -> Arrays.binarySearch(words, 0, 3, "a"));
        attempt(
                () -> {
                    Arrays.fill(words, 1);
                    return words;
                });
        show(
                tokens(new StringTokenizer(" a\tbc \r\n d\f")),
                tokens(new StringTokenizer("")),
                tokens(new StringTokenizer("a,,b;", ",;", true)),
                tokens(new StringTokenizer("\u4e2d\uff0c\u6587 x", "\uff0c")),
                tokens(new StringTokenizer("a\ud83d\ude00b\ud83d\ude01", "\ud83d\ude00", true)),
                tokens(new StringTokenizer("a b", "")));
        StringTokenizer t = new StringTokenizer("k  v=1 2");
        show(t.nextToken(), t.hasMoreTokens(), t.nextToken("="), t.nextToken(), t.hasMoreTokens());
        attempt(t::nextToken);
        attempt(() -> new StringTokenizer(null));
        for (String name : new String[] {"MD5", "sha-1", "SHA-256", "nope"}) {
            attempt(
                    () -> {
                        MessageDigest d = MessageDigest.getInstance(name);
                        d.update((byte) 'a');
                        return Base64.getEncoder().encodeToString(d.digest("bc".getBytes()));
                    });
        }
        for (String text :
                new String[] {
                    "", "YQ==", "YQ", "YWI=", "YWJj", "Y", "YQ=", "Y Q==", "YQ==YQ", "YWJjZ", "/+8="
                }) {
            attempt(() -> Base64.getDecoder().decode(text));
        }
        show(
                Base64.getUrlEncoder().withoutPadding().encodeToString(new byte[] {-1, -17}),
                Base64.getMimeDecoder()
                        .decode(Base64.getMimeEncoder().encode(new byte[100]))
                        .length,
                Base64.getMimeEncoder().encodeToString(new byte[58]).indexOf('\n'));
        UUID id = UUID.nameUUIDFromBytes(bytes);
        show(
                id,
                id.hashCode(),
                id.variant(),
                UUID.fromString(id.toString()).equals(id),
                UUID.randomUUID().version(),
                new UUID(1, 2));
    }
}
