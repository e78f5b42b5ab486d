package java.util;

import java.util.function.DoubleConsumer;

/** The count, compensated sum, least and greatest of some double values. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;

    /** Kahan's correction: how much too large sum is. */
    private double excess;

    /** The plain sum, which keeps an infinity that the correction turns into NaN. */
    private double plainSum;

    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public void accept(double value) {
        count++;
        plainSum += value;
        add(value);
        widen(value, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(other.excess);
        widen(other.min, other.max);
    }

    private void add(double value) {
        double corrected = value - excess;
        double total = sum + corrected;
        excess = (total - sum) - corrected;
        sum = total;
    }

    private void widen(double least, double greatest) {
        min = Math.min(min, least);
        max = Math.max(max, greatest);
    }

    public final long getCount() {
        return count;
    }

    public final double getSum() {
        double total = sum + excess; // Java 8 adds the correction; later versions subtract it.
        return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : total;
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : getSum() / count;
    }

    public String toString() {
        return String.format(
                "%s{count=%d, sum=%f, min=%f, average=%f, max=%f}",
                getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }
}
