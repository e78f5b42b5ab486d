import java.math.*;
import java.text.*;
import java.util.*;

/** Seeded numbers through the formats and BigDecimal. An argument asks for more rounds. */
public class NumbersRandom {
    static final Random random = new Random(11);

    static double number() {
        switch (random.nextInt(4)) {
            case 0:
                return (random.nextInt(20000) - 5000) / 1000.0;
            case 1:
                return random.nextInt(4000) / 64.0;
            case 2:
                return Double.parseDouble((random.nextInt(200) * 5) + "E" + (random.nextInt(14) - 9));
            default:
                return random.nextInt() / (double) (1 + random.nextInt(100000));
        }
    }

    static BigDecimal decimal() {
        return new BigDecimal(new BigInteger(1 + random.nextInt(random.nextBoolean() ? 8 : 90), random), random.nextInt(14) - 3)
                .multiply(BigDecimal.valueOf(random.nextBoolean() ? 10 : -1));
    }

    public static void main(String[] args) {
        for (int round = args.length > 0 ? Integer.parseInt(args[0]) : 60; round > 0; round--) {
            double x = number();
            RoundingMode mode = RoundingMode.values()[random.nextInt(7)];
            String line = x + " " + mode + String.format(" %.1f %<.2f %<,.4f %<.2e %<.4g %.3f", x, (float) x);
            for (String pattern : new String[] {"0", "0.00", "#,###.###", "0.0%", "0.##E0", "#.0000"}) {
                DecimalFormat format = new DecimalFormat(pattern);
                line += " " + format.format(x);
                format.setRoundingMode(mode);
                line += " " + format.format(x);
            }
            System.out.println(line + " " + NumberFormat.getInstance().format(x) + " " + new BigDecimal(x).setScale(2, mode) + " " + BigDecimal.valueOf(x));
            BigDecimal a = decimal();
            BigDecimal b = decimal();
            MathContext context = new MathContext(1 + random.nextInt(12), mode);
            line = a + " " + b.toPlainString() + " " + a.subtract(b) + " " + a.multiply(b, context) + " " + a.stripTrailingZeros().toEngineeringString()
                    + " " + a.compareTo(b) + " " + a.doubleValue() + " " + a.longValue() + " " + a.hashCode() + " " + a.movePointLeft(2) + " " + a.pow(3, context);
            if (b.signum() != 0) {
                line += " " + a.divide(b, 3, mode) + " " + a.divide(b, context) + " " + Arrays.toString(a.divideAndRemainder(b)) + " " + a.multiply(b).divide(b);
            }
            System.out.println(line);
        }
    }
}
