import java.math.*;
import java.util.*;

public class FormatterExamples {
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

    static void format(String format, Object... args) {
        show(() -> String.format(format, args));
    }

    public static void main(String[] args) {
        format("%s|%10s|%-10s|%.2s|%S|%5.1s|%n%%|%5%|%-5%|", "a", "\u4e2d\u6587", null, "abc", "stra\u00dfe", 1.5);
        format("%2$s %1$s %<s %s %s", "a", "b");
        format("%b %b %B %h %c %c %C %5c|", null, "x", false, "hi", 'a', 0x1f600, 'q', (byte) 65);
        format("%d %,d %(d %+d % d %08d %,012d %(08d %-6d|", 1, -1234567L, -5, 5, 5, -42, 1234567, -7, (short) 3);
        format("%x %X %#x %o %#o %x %x %#010X %d", -1, 255L, 255, -8, 8, (byte) -1, (short) -1, 255, Long.MIN_VALUE);
        format("%d %,d %x %(d", BigInteger.TEN.pow(20), BigInteger.TEN.pow(20), BigInteger.valueOf(-255), BigInteger.valueOf(-1));
        for (Object n : new Object[] {0.0, -0.0, 0.5, 1.005, 2.675, 0.125, 0.045, 1e-5, 999999.5, 1e23, 2e23, 0.1f, 123456.789f, Double.NaN, -1 / 0.0,
            Double.MIN_VALUE, -0.0001, new BigDecimal("12345.675"), new BigDecimal("-0.00012"), new BigDecimal("1E+9"), null}) {
            format("%f %<.0f %<.2f %<,.3f %<010.1f %<(.1f %<+e %<.0E %<g %<.3g %<#.0f %<.20f", n);
        }
        format("%a %a %.2a %A", 1.0, -0.1, 3.14159, 255.5);
        format("%tF %<tT %<tD %<tr %<tc %<tb %<TB %<ta %<te %<tj %<tL %<tp %<ts %<tQ %<tz %<tC %<tl", 1234567890123L);
        show(() -> String.format(Locale.GERMANY, "%,.2f %,d", 12345.678, 1000) + String.format(Locale.CHINA, " %.1f", 0.25));
        for (String bad : new String[] {"%", "100%", "% ", "%q", "%D", "%.f", "%d", "%f", "%x", "%c", "%s %s", "%3$s", "%<s", "%-s", "%0s", "%05s", "%#s",
            "%.2d", "%--5d", "%+ d", "%-05d", "%,x", "%,e", "%#d", "%5n", "%tq", "%tY", "%.2c", "%.2f%", "%-08X", "%,-d", "%2.%"}) {
            format(bad, "text");
        }
        format("%d", 1.5);
        format("%.2f", 3);
        format("%+x", 3);
        format("%c", -1);
        format("%s %s", (Object[]) null);
        show(() -> System.out.printf("before %d after", "x"));
        StringBuilder out = new StringBuilder();
        new Formatter(out).format("%3d", 1).format("%3d", 2).close();
        System.out.format("%s%n", out);
    }
}
