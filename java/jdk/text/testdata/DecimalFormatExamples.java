import java.math.*;
import java.text.*;
import java.util.*;

public class DecimalFormatExamples {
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
        Object[] values = {0, -0.0, 0.5, 1.5, 2.5, -0.004, 0.005, 0.0005, 0.125, 1.005, 1234567.891, 1e20, 0.1f, Long.MIN_VALUE, 99.995, 0.0 / 0, -1 / 0.0,
            new BigDecimal("2.345"), BigInteger.TEN.pow(21)};
        for (String pattern : new String[] {"0.00", "#.##", "#.00", "#", "0", "000", ".##", ".000", "#.", "", "#,###", "#,##0.00;(#,##0.00)", "0.00%", "##.#\u2030",
            "\u00a4#,####.0", "0.###E0", "##0.##E00", "00.0E0", "'#'0 'o''clock' ''", "0.0 kg", "abc", "#0.0000", "$#;-", "0.#0", "0#", "#.#.#", "#,", "0.0,0", "0%%",
            "'a", "0E", "#.##0", ";0", "0;0;0", "#.##f", "%.2f"}) {
            show(() -> {
                DecimalFormat format = new DecimalFormat(pattern);
                String line = pattern.isEmpty() ? "" : format.toPattern();
                for (Object value : values) {
                    line += " " + format.format(value);
                }
                return line;
            });
        }
        for (RoundingMode mode : RoundingMode.values()) {
            show(() -> {
                DecimalFormat format = new DecimalFormat("0.0");
                format.setRoundingMode(mode);
                String line = format.getRoundingMode().toString();
                for (double value : new double[] {0.1, 0.25, 0.35, -0.25, 0.15, 0.01, 0.001, -1.11, 9.99}) {
                    line += " " + format.format(value);
                }
                return line;
            });
        }
        for (NumberFormat format : new NumberFormat[] {NumberFormat.getInstance(), NumberFormat.getIntegerInstance(), NumberFormat.getPercentInstance(),
            NumberFormat.getCurrencyInstance(), NumberFormat.getCurrencyInstance(Locale.CHINA), NumberFormat.getInstance(Locale.GERMANY),
            NumberFormat.getCurrencyInstance(Locale.FRANCE)}) {
            show(() -> format.format(-1234.5678) + " " + format.format(12L) + " " + format.getMaximumFractionDigits() + " " + format.isGroupingUsed());
            String line = "";
            for (String text : new String[] {"1,234.50", "12abc", "-0", "1E3", "50%", "($3.00)", "9223372036854775807", "1e30", ".5", "1,", " 1", "x"}) {
                ParsePosition position = new ParsePosition(0);
                line += format.parse(text, position) + "@" + position.getIndex() + " ";
            }
            System.out.println(line);
        }
        NumberFormat format = NumberFormat.getInstance();
        format.setMinimumIntegerDigits(5);
        format.setGroupingUsed(false);
        format.setMinimumFractionDigits(4);
        show(() -> format.format(3) + " " + format.getMaximumFractionDigits());
        format.setMaximumIntegerDigits(2);
        show(() -> format.format(1997) + " " + ((NumberFormat) format.clone()).format(0.5));
        show(() -> format.parse("abc"));
        show(() -> format.format("12"));
        show(() -> MessageFormat.format("{0} it''s '{1}' {1} {2,number,#.#} {3,date,yyyy} {3} {4} {5} {2,number,percent}", "a", 12345, 1.25, new Date(0), null));
        show(() -> MessageFormat.format("{} {0}", 1));
        show(() -> MessageFormat.format("{0", 1));
    }
}
