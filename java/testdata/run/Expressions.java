import java.util.*;

/** Order of evaluation, conversions, constants and operators. */
public class Expressions {
    static final int SHIFT = 1 << 33;
    static final String JOINED = "a" + 1 + 'c' + 2L + 1.5f + 1e10 + true + (char) 100 + (byte) 200;
    static int calls;
    int field;

    static int next() {
        return ++calls;
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void order() {
        int i = 1;
        show(i + i++ + ++i, i, i = 7, i);
        i += i += 2;
        i = i++ + i--;
        int[] a = {0, 1, 2, 3};
        int[] b = a;
        int j = 0;
        a[j++] = j++;
        a[j] += j = 3;
        a[0] = (a = new int[] {9})[0];
        show(i, j, a, b, next() - next() * next());
        StringBuilder text = new StringBuilder("x");
        show(text + "-" + text.append("y") + "-" + text);
        int k = 5;
        k = k > 3 ? k * 2 + k : -k;
        int[] self = {1};
        self = new int[] {self[0] + 1, self.length};
        show(k, self, k < (k = 99), k);
        Expressions e = null;
        try {
            e.field = next();
        } catch (NullPointerException expected) {
            show(calls, e.calls);
        }
    }

    static void conversions() {
        byte b = 100;
        b += 200;
        short s = (short) 70000;
        char c = 'a';
        c *= 1.5;
        c++;
        int i = 7;
        i /= 0.4;
        i >>>= 1L;
        long l = Integer.MAX_VALUE;
        float f = l;
        b >>>= 1;
        show(b, s, (int) c, i, f, (long) f, (int) Double.NaN, (char) -1 + 0, (byte) 1e9, (long) -1e30, (int) (char) (byte) -2);
        double zero = 0;
        show(1 / zero, -zero, zero / zero != zero / zero, !(zero / zero < 1), 0.1f + 0.2f, 0.1 + 0.2f, 5.5 % -2, -5 % 2, -5 / 2);
        show(Integer.MIN_VALUE / -1, -2147483648, Long.MIN_VALUE >>> 63, 1 << -1, 1L << 65, ~5L, SHIFT, JOINED);
        show(0x7fff_ffff, 0b101, 017, 0xFFFFFFFF, 0x1p-2, 1_0.0_1e1, .5f, 1.f, 09.5, 'a' + 1, (char) ('a' + 1), "\101\t\u0041\\u0041");
    }

    static void boxes() {
        Integer small = 127, same = 127, large = 1000, other = 1000;
        Character letter = 'a';
        Byte tiny = 127;
        Long wide = 1L;
        letter++;
        tiny++;
        wide <<= 40;
        Object any = 5;
        show(small == same, large == other, large == 1000, large <= other, letter, tiny, wide, (int) any + 1, (long) small);
        Integer before = large++;
        Map<String, Integer> counts = new HashMap<>();
        show(before, large, true ? 1 : 2.0, true ? 'a' : 0, true ? 'a' : calls, false ? 0 : letter, true ? small : "text", true ? null : 0);
        try {
            Integer missing = counts.get("none");
            show(calls > 0 ? missing : 0);
        } catch (NullPointerException expected) {
            show("unboxed null");
        }
        Object joined = "a";
        joined += "b";
        String none = null;
        none += null;
        none += 1 + 2;
        show(joined, none, 1 + 2 + "3" + 4 + 5, "ab" == "a" + "b", "ab" == joined, 'a' + 'b' + "c");
        Boolean flag = false;
        flag |= true;
        flag ^= false;
        show(flag, !flag, flag & !flag, flag ? small : letter);
    }

    public static void main(String[] args) {
        order();
        conversions();
        boxes();
        int 数量 = 2, \u0061b = 3;
        int[] grid[] = new int[数量][ab], row = {};
        show(grid, row, new String[2][], int[][].class.getName(), void.class, "😀".length(), "\uD83D" + "\uDE00");
    }
}
