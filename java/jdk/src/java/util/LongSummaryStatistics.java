package java.util;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** The count, sum, least and greatest of some long values. */
public class LongSummaryStatistics implements LongConsumer, IntConsumer {
    private long count;
    private long sum;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    public void accept(long value) {
        add(1, value, value, value);
    }

    public void accept(int value) {
        accept((long) value);
    }

    public void combine(LongSummaryStatistics other) {
        add(other.count, other.sum, other.min, other.max);
    }

    private void add(long n, long total, long least, long greatest) {
        count += n;
        sum += total;
        min = Math.min(min, least);
        max = Math.max(max, greatest);
    }

    public final long getCount() {
        return count;
    }

    public final long getSum() {
        return sum;
    }

    public final long getMin() {
        return min;
    }

    public final long getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : (double) sum / count;
    }

    public String toString() {
        return String.format(
                "%s{count=%d, sum=%d, min=%d, average=%f, max=%d}",
                getClass().getSimpleName(), count, sum, min, getAverage(), max);
    }
}
