import java.util.Arrays;
import java.util.concurrent.Callable;

public class Numbers {
    public static void main(String[] args) {
        for (String s : new String[] {"0", "-7", "+7", "", "-", " 1", "1.0", "2147483647", "2147483648", "-2147483648",
            "9223372036854775807", "-9223372036854775809", "１２", "300", "0x1F", "-010", "#a", null}) {
            show(() -> Integer.parseInt(s));
            show(() -> Long.valueOf(s));
            show(() -> Byte.parseByte(s));
            show(() -> Integer.decode(s));
            show(() -> Integer.parseUnsignedInt(s));
        }
        for (String s : new String[] {"1", " 2.50 ", "1e3", ".5", "5.", "1.5f", "2D", "-0", "NaN", "-Infinity", "inf", "nan",
            "", " ", "1.2.3", "1e", "1_0", "0x1.8p1", "0x10", "1e999", "1e-999", "1,5", "+", ".", "f", "0.1e+2", null}) {
            show(() -> Double.parseDouble(s) + " " + Float.valueOf(s));
        }
        show(() -> Integer.parseInt("zz", 36) + " " + Long.parseLong("-ff", 16) + " " + Short.parseShort("77", 8));
        show(() -> Integer.parseInt("1", 99));
        for (int x : new int[] {0, 1, -1, 12345, Integer.MIN_VALUE}) {
            long y = x * 100003L;
            show(() -> Integer.toBinaryString(x) + " " + Integer.toHexString(x) + " " + Integer.toString(x, 7));
            show(() -> Integer.bitCount(x) + " " + Integer.reverse(x) + " " + Integer.reverseBytes(x) + " " + Integer.highestOneBit(x));
            show(() -> Integer.numberOfLeadingZeros(x) + " " + Integer.numberOfTrailingZeros(x) + " " + Integer.rotateLeft(x, 35));
            show(() -> Long.toOctalString(y) + " " + Long.hashCode(y) + " " + Long.reverse(y) + " " + Long.divideUnsigned(y, 7));
            show(() -> Integer.remainderUnsigned(x, 7) + " " + Long.signum(y) + " " + Integer.compareUnsigned(x, 5));
        }
        for (double d : new double[] {0.0, -0.0, 1.5, -1e-310, 1e21, Double.NaN, Double.NEGATIVE_INFINITY}) {
            show(() -> Double.hashCode(d) + " " + Float.hashCode((float) d) + " " + Double.compare(d, 0) + " " + Double.compare(1, d));
            show(() -> Double.toHexString(d) + " " + Float.toHexString((float) d) + " " + Double.valueOf(d).equals(d));
            show(() -> new Double(d).intValue() + " " + new Double(d).longValue() + " " + Double.isFinite(d));
        }
        show(() -> (Integer.valueOf(127) == Integer.valueOf(127)) + " " + (Integer.valueOf(128) == Integer.valueOf(128)));
        show(() -> (Long.valueOf(-128) == Long.valueOf(-128)) + " " + (Character.valueOf('a') == Character.valueOf('a')));
        show(() -> (Boolean.valueOf("TRUE") == Boolean.TRUE) + " " + Boolean.parseBoolean(null) + " " + Boolean.TRUE.hashCode());
        show(() -> Integer.valueOf(1).equals(1L) + " " + Short.valueOf((short) 9).compareTo((short) 2) + " " + Integer.TYPE);
        show(() -> Double.MIN_VALUE + " " + Float.MAX_VALUE + " " + Long.MIN_VALUE + " " + Integer.getInteger("none", 4));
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
