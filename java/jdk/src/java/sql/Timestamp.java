package java.sql;

import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;

/** A time to the nanosecond. */
public class Timestamp extends java.util.Date {
    private static final int MILLION = 1000000;

    /** The nanoseconds beyond the millisecond. */
    private int extra;

    public Timestamp(long time) {
        super(time);
    }

    public Timestamp(int year, int month, int date, int hour, int minute, int second, int nanos) {
        super(year, month, date, hour, minute, second);
        setNanos(nanos);
    }

    public static Timestamp valueOf(String text) {
        if (text == null) {
            throw new IllegalArgumentException("null string");
        }
        if (!text.trim().matches("\\d{4}-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\\d|3[01]) \\d+:\\d+:\\d+(\\.\\d{1,9})?")) {
            throw new IllegalArgumentException("Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]");
        }
        String[] parts = text.trim().split("\\D");
        int[] n = new int[7];
        for (int i = 0; i < parts.length; i++) {
            n[i] = Integer.parseInt(i == 6 ? (parts[i] + "00000000").substring(0, 9) : parts[i]);
        }
        return new Timestamp(n[0] - 1900, n[1] - 1, n[2], n[3], n[4], n[5], n[6]);
    }

    public static Timestamp valueOf(LocalDateTime time) {
        return from(time.atZone(ZoneId.systemDefault()).toInstant());
    }

    public static Timestamp from(Instant instant) {
        Timestamp stamp = new Timestamp(instant.toEpochMilli());
        stamp.setNanos(instant.getNano());
        return stamp;
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime()).plusNanos(extra);
    }

    public LocalDateTime toLocalDateTime() {
        return LocalDateTime.ofInstant(toInstant(), ZoneId.systemDefault());
    }

    public void setTime(long time) {
        super.setTime(time);
        extra = 0;
    }

    public int getNanos() {
        return (int) Math.floorMod(getTime(), 1000L) * MILLION + extra;
    }

    public void setNanos(int nanos) {
        if (nanos < 0 || nanos > 999999999) {
            throw new IllegalArgumentException("nanos > 999999999 or < 0");
        }
        setTime(Math.floorDiv(getTime(), 1000L) * 1000 + nanos / MILLION);
        extra = nanos % MILLION;
    }

    public int compareTo(java.util.Date other) {
        int order = super.compareTo(other);
        return order != 0 ? order : Integer.compare(extra, other instanceof Timestamp ? ((Timestamp) other).extra : 0);
    }

    public boolean before(Timestamp other) {
        return compareTo(other) < 0;
    }

    public boolean after(Timestamp other) {
        return compareTo(other) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Timestamp && compareTo((Timestamp) other) == 0;
    }

    public String toString() {
        return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.").format(this) + String.format("%09d", getNanos()).replaceFirst("0{1,8}$", "");
    }
}
