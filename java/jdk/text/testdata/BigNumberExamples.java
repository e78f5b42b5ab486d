import java.math.*;
import java.util.*;

public class BigNumberExamples {
    interface Attempt {
        Object run() throws Exception;
    }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        for (String text : new String[] {"1.50", "-.5", "+5.", "1e3", "1.2E-10", "0.000", "0E+5", "0.0000001", "", " 1", "1,5", "abc", "1.2.3", "1e", "-", ".", ".-1", "1_0"}) {
            show(() -> {
                BigDecimal n = new BigDecimal(text);
                return n + " " + n.scale() + " " + n.precision() + " " + n.toPlainString() + " " + n.stripTrailingZeros() + " " + n.toEngineeringString();
            });
        }
        BigDecimal three = new BigDecimal(3);
        show(() -> new BigDecimal(0.1) + " " + new BigDecimal(1e22) + " " + new BigDecimal(-0.0) + " " + BigDecimal.valueOf(100.0));
        show(() -> new BigDecimal(0.0 / 0));
        show(() -> BigDecimal.valueOf(1 / 0.0));
        show(() -> BigDecimal.ONE.divide(three));
        show(() -> three.divide(BigDecimal.ZERO));
        show(() -> BigDecimal.ZERO.divide(BigDecimal.ZERO));
        show(() -> three.divide(BigDecimal.ZERO, 2, BigDecimal.ROUND_HALF_UP));
        show(() -> three.divide(new BigDecimal("0.08")) + " " + BigDecimal.TEN.divide(three, MathContext.DECIMAL64) + " " + new BigDecimal("100").divide(new BigDecimal("0.1")));
        show(() -> new BigDecimal("1.25").setScale(1));
        show(() -> new BigDecimal("1.5").intValueExact());
        show(() -> new BigDecimal("3000000000").intValueExact());
        show(() -> new BigDecimal("2.00").intValueExact() + " " + new BigDecimal("2.0").equals(new BigDecimal("2.00")) + " " + three.pow(-2, MathContext.DECIMAL32));
        for (String text : new String[] {"0", "-128", "128", "+255", "-18446744073709551616", "123456789012345678901234567890", "", "-", "1-2", "1.5", "12345678901x345", "1_0"}) {
            show(() -> {
                BigInteger n = new BigInteger(text);
                return n + " " + n.toString(16) + " " + n.bitLength() + " " + n.bitCount() + " " + n.getLowestSetBit() + " " + n.hashCode() + " " + n.longValue()
                        + " " + n.doubleValue() + Arrays.toString(n.toByteArray()) + new BigInteger(n.toByteArray()) + " " + n.shiftRight(3) + " " + n.not()
                        + " " + n.mod(BigInteger.TEN) + " " + n.gcd(BigInteger.valueOf(360)) + " " + n.testBit(7) + " " + n.flipBit(70) + " " + n.pow(3)
                        + " " + n.modPow(BigInteger.valueOf(77), BigInteger.valueOf(1000003)) + " " + n.abs().nextProbablePrime();
            });
        }
        show(() -> BigInteger.TEN.divide(BigInteger.ZERO));
        show(() -> BigInteger.TEN.modInverse(BigInteger.valueOf(17)) + " " + new BigInteger(1, new byte[] {-1, 0}) + " " + new BigInteger("ff", 16));
        show(() -> BigInteger.TEN.modInverse(BigInteger.valueOf(4)));
        show(() -> BigInteger.TEN.pow(10).intValueExact());
    }
}
