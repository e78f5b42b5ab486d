package java.util;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;

/** A time, in milliseconds since 1970. Its fields are those of the default zone. */
public class Date implements java.io.Serializable, Cloneable, Comparable<Date> {
    private long time;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    public Date(int year, int month, int date) {
        this(year, month, date, 0, 0, 0);
    }

    public Date(int year, int month, int date, int hours, int minutes) {
        this(year, month, date, hours, minutes, 0);
    }

    public Date(int year, int month, int date, int hours, int minutes, int seconds) {
        time = new GregorianCalendar(year + 1900, month, date, hours, minutes, seconds).getTimeInMillis();
    }

    public Date(String text) {
        this(parse(text));
    }

    /** Takes the everyday forms of the many that Java guesses at. */
    public static long parse(String text) {
        if (text.matches("\\s*|\\d+-\\d+-\\d+.*")) {
            throw new IllegalArgumentException();
        }
        String numeric = text.matches("\\d{4}/.*") ? "y/M/d" : "M/d/y";
        for (String day : new String[] {numeric, "MMM d, y", "MMM d y", "d MMM y", "E, d MMM y", "E MMM d H:m:s z y"}) {
            for (String time : new String[] {"", " H:m", " H:m:s", " h:m a", " h:m:s a", " H:m:s z"}) {
                ParsePosition position = new ParsePosition(0);
                Date date = new SimpleDateFormat(day + time).parse(text, position);
                if (position.getIndex() == text.length()) {
                    return date.time;
                }
            }
        }
        throw mrplay.internal.Unsupported.feature("Date.parse of \"" + text + "\": use a SimpleDateFormat");
    }

    public static Date from(Instant instant) {
        return new Date(instant.toEpochMilli());
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    private int get(int field) {
        return TimeZone.getDefault().field(time, field);
    }

    private void set(int field, int value) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTimeInMillis(time);
        calendar.set(field, value);
        time = calendar.getTimeInMillis();
    }

    public int getYear() {
        return get(Calendar.YEAR) - 1900;
    }

    public int getMonth() {
        return get(Calendar.MONTH);
    }

    public int getDate() {
        return get(Calendar.DAY_OF_MONTH);
    }

    public int getDay() {
        return get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY;
    }

    public int getHours() {
        return get(Calendar.HOUR_OF_DAY);
    }

    public int getMinutes() {
        return get(Calendar.MINUTE);
    }

    public int getSeconds() {
        return get(Calendar.SECOND);
    }

    public int getTimezoneOffset() {
        return -TimeZone.getDefault().getOffset(time) / 60000;
    }

    public void setYear(int year) {
        set(Calendar.YEAR, year + 1900);
    }

    public void setMonth(int month) {
        set(Calendar.MONTH, month);
    }

    public void setDate(int date) {
        set(Calendar.DAY_OF_MONTH, date);
    }

    public void setHours(int hours) {
        set(Calendar.HOUR_OF_DAY, hours);
    }

    public void setMinutes(int minutes) {
        set(Calendar.MINUTE, minutes);
    }

    public void setSeconds(int seconds) {
        set(Calendar.SECOND, seconds);
    }

    public boolean before(Date other) {
        return getTime() < other.getTime();
    }

    public boolean after(Date other) {
        return getTime() > other.getTime();
    }

    public int compareTo(Date other) {
        return Long.compare(getTime(), other.getTime());
    }

    public boolean equals(Object other) {
        return other instanceof Date && getTime() == ((Date) other).getTime();
    }

    public int hashCode() {
        return Long.hashCode(getTime());
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    public String toString() {
        return new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz y").format(this);
    }

    public String toLocaleString() {
        return SimpleDateFormat.getDateTimeInstance().format(this);
    }

    public String toGMTString() {
        SimpleDateFormat format = new SimpleDateFormat("d MMM y HH:mm:ss z");
        format.setTimeZone(TimeZone.getTimeZone("GMT"));
        return format.format(this);
    }
}
