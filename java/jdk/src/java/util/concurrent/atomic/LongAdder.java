package java.util.concurrent.atomic;

/** A sum that threads may share. */
public class LongAdder extends Number {
    private long sum;

    public void add(long delta) {
        sum += delta;
    }

    public void increment() {
        sum++;
    }

    public void decrement() {
        sum--;
    }

    public long sum() {
        return sum;
    }

    public void reset() {
        sum = 0;
    }

    public long sumThenReset() {
        long total = sum;
        sum = 0;
        return total;
    }

    public int intValue() {
        return (int) sum;
    }

    public long longValue() {
        return sum;
    }

    public float floatValue() {
        return sum;
    }

    public double doubleValue() {
        return sum;
    }

    public String toString() {
        return Long.toString(sum);
    }
}
