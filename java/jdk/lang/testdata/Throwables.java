import java.util.Arrays;
import java.util.concurrent.Callable;

public class Throwables {
    static class Broken {
        static int value = 1 / zero();
    }

    static class Custom extends Exception {
        @Override
        public String getMessage() {
            return "custom";
        }
    }

    static int zero() {
        return 0;
    }

    static void fail() {
        try {
            int[] one = new int[1];
            one[zero() - 1] = 0;
        } catch (RuntimeException e) {
            IllegalStateException outer = new IllegalStateException("outer", e);
            outer.addSuppressed(new Custom());
            throw outer;
        }
    }

    static int deep(int n) {
        return n == 0 ? 0 : 1 + deep(n - 1);
    }

    static class Loop {
        @Override
        public String toString() {
            return "loop" + this;
        }
    }

    public static void main(String[] args) {
        try {
            fail();
        } catch (IllegalStateException e) {
            e.printStackTrace(System.out);
        }
        Object text = "text";
        Object[] strings = new String[1];
        show(() -> 1 % zero());
        show(() -> (Integer) text);
        show(() -> (long[]) (Object) strings);
        show(() -> strings[0] = 1);
        show(() -> strings[0].toString());
        show(() -> new int[zero() - 1]);
        show(() -> new int[Integer.MAX_VALUE]);
        show(() -> Broken.value);
        show(() -> Broken.value);
        show(() -> deep(5000));
        show(() -> deep(-1));
        show(() -> new Loop().toString());
        show(() -> new RuntimeException(new Custom()).getMessage());
        show(() -> new Exception("a", null).initCause(null));
        show(() -> new Error().initCause(new AssertionError(5)).getCause());
        show(() -> new Throwable().getStackTrace()[1]);
        show(() -> copy(new int[2], 1, new int[2], 2));
        show(() -> copy(new int[2], 0, new long[2], 1));
        show(() -> copy(new Object[] {"a", 1}, 0, new String[2], 2));
        show(() -> copy(new Object[] {"a", 1}, 0, new String[2], 1));
        show(() -> copy(null, 0, new String[2], 1));
    }

    static Object copy(Object from, int at, Object to, int count) {
        System.arraycopy(from, at, to, 0, count);
        return to;
    }

    static void show(Callable<Object> action) {
        try {
            Object result = action.call();
            System.out.println(result instanceof Object[] ? Arrays.deepToString((Object[]) result) : result);
        } catch (Throwable thrown) {
            System.out.println(thrown);
        }
    }
}
