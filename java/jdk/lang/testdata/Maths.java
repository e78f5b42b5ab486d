import java.util.Arrays;
import java.util.concurrent.Callable;

public class Maths {
    public static void main(String[] args) {
        for (double x : new double[] {0.0, -0.0, 0.5, -0.5, 0.49999999999999994, 2.5, -2.5, 3, 1000, 1e300, Double.NaN}) {
            show(() -> Math.round(x) + " " + Math.round((float) x) + " " + Math.rint(x) + " " + Math.ceil(x) + " " + Math.floor(x));
            show(() -> Math.abs(x) + " " + Math.signum(x) + " " + Math.max(x, 0.0) + " " + Math.min(x, 0.0) + " " + Math.sqrt(x));
            show(() -> Math.log(x) + " " + Math.log10(x) + " " + Math.exp(x) + " " + Math.pow(x, 3) + " " + Math.pow(2, x));
            show(() -> Math.ulp(x) + " " + Math.ulp((float) x) + " " + Math.nextUp((float) x) + " " + Math.getExponent(x));
            show(() -> Math.toRadians(x) + " " + Math.toDegrees(x) + " " + Math.tanh(x) + " " + Math.atan(x) + " " + Math.scalb(x, 3));
        }
        show(() -> Math.sin(Math.PI) + " " + Math.cos(Math.PI / 3) + " " + Math.tan(Math.PI / 4) + " " + Math.acos(-1));
        show(() -> Math.asin(1) + " " + Math.asin(2) + " " + Math.atan2(1, -1) + " " + Math.hypot(3, 4) + " " + Math.cbrt(27));
        show(() -> Math.pow(10, 15) + " " + Math.pow(1.1, 10) + " " + Math.pow(-8, 1.0 / 3) + " " + Math.pow(1, Double.NaN));
        show(() -> Math.abs(Integer.MIN_VALUE) + " " + Math.floorMod(-7, 3) + " " + Math.floorDiv(-7L, 2L) + " " + Math.max(1, 2L));
        show(() -> Math.addExact(Integer.MAX_VALUE, 1));
        show(() -> Math.subtractExact(Long.MIN_VALUE, 1));
        show(() -> Math.multiplyExact(-3037000499L, 3037000499L));
        show(() -> Math.multiplyExact(1L << 32, 1L << 31));
        show(() -> Math.negateExact(Integer.MIN_VALUE));
        show(() -> Math.toIntExact(1L << 31));
        show(() -> Math.floorMod(1, 0));
        show(() -> Math.random() < 1 && Math.random() != Math.random());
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
