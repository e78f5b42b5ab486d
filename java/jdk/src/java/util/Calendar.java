package java.util;

import java.text.SimpleDateFormat;
import java.time.Instant;

/** A time and its fields. After fields are set, the time is worked out only when it is needed. */
public abstract class Calendar implements java.io.Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5,
            DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR = 10,
            HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16,
            FIELD_COUNT = 17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7,
            SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int AM = 0, PM = 1;
    public static final int SHORT = 1, LONG = 2;

    /** The natives have two more fields, of which this is the first. */
    private static final int WEEK_YEAR = 17;
    private static final int ALL_FIELDS = 19;
    private static final int COMPUTED = 1;

    private int[] fields = new int[ALL_FIELDS];
    /** For each field 0 if it is not set, or COMPUTED, or more the later it was set. */
    private int[] stamps = new int[ALL_FIELDS];
    private int lastStamp = COMPUTED;
    private long time;
    private boolean timeKnown;
    private boolean fieldsKnown;
    private TimeZone zone;
    private boolean lenient = true;
    private int firstDay = SUNDAY;
    private int minimalDays = 1;

    Calendar(TimeZone zone, Locale locale) {
        this.zone = zone;
        if (locale != null && " GB FR DE IT fr de it ".contains(" " + regionOf(locale) + " ")) {
            firstDay = MONDAY;
            minimalDays = 4;
        }
    }

    private static String regionOf(Locale locale) {
        return locale.getCountry().isEmpty() ? locale.getLanguage() : locale.getCountry();
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    public static Calendar getInstance(Locale locale) {
        return new GregorianCalendar(locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return new GregorianCalendar(zone, locale);
    }

    public abstract void add(int field, int amount);

    public abstract void roll(int field, int amount);

    public abstract int getMinimum(int field);

    public abstract int getMaximum(int field);

    public abstract int getActualMaximum(int field);

    public int getActualMinimum(int field) {
        return getMinimum(field);
    }

    public void roll(int field, boolean up) {
        roll(field, up ? 1 : -1);
    }

    public long getTimeInMillis() {
        if (!timeKnown) {
            time = zone.join(fields, stamps, firstDay, minimalDays, lenient);
            timeKnown = true;
        }
        return time;
    }

    public void setTimeInMillis(long time) {
        this.time = time;
        timeKnown = true;
        zone.split(time, fields, stamps, firstDay, minimalDays);
        fieldsKnown = true;
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    public final Instant toInstant() {
        return Instant.ofEpochMilli(getTimeInMillis());
    }

    public int get(int field) {
        if (!fieldsKnown) {
            setTimeInMillis(getTimeInMillis());
        }
        return fields[field];
    }

    public int getWeekYear() {
        return get(WEEK_YEAR);
    }

    private void put(int field, int value, int stamp) {
        if (timeKnown) {
            get(field);
        }
        fields[field] = value;
        stamps[field] = stamp;
        timeKnown = false;
        fieldsKnown = false;
    }

    public void set(int field, int value) {
        put(field, value, ++lastStamp);
    }

    public final void set(int year, int month, int date) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, date);
    }

    public final void set(int year, int month, int date, int hourOfDay, int minute) {
        set(year, month, date);
        set(HOUR_OF_DAY, hourOfDay);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int date, int hourOfDay, int minute, int second) {
        set(year, month, date, hourOfDay, minute);
        set(SECOND, second);
    }

    public final void clear() {
        for (int field = 0; field < ALL_FIELDS; field++) {
            clear(field);
        }
    }

    public final void clear(int field) {
        put(field, 0, 0);
    }

    public final boolean isSet(int field) {
        return stamps[field] != 0;
    }

    public String getDisplayName(int field, int style, Locale locale) {
        String letter = field == MONTH ? "M" : field == DAY_OF_WEEK ? "E" : field == AM_PM ? "a" : field == ERA ? "G" : null;
        if (letter == null) {
            return null;
        }
        SimpleDateFormat format = new SimpleDateFormat(letter + letter + letter + (style == LONG ? letter : ""), locale);
        format.setTimeZone(zone);
        return format.format(getTime());
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        fieldsKnown = false;
    }

    public boolean isLenient() {
        return lenient;
    }

    public void setLenient(boolean lenient) {
        this.lenient = lenient;
    }

    public int getFirstDayOfWeek() {
        return firstDay;
    }

    public void setFirstDayOfWeek(int day) {
        firstDay = day;
        fieldsKnown = false;
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public void setMinimalDaysInFirstWeek(int days) {
        minimalDays = days;
        fieldsKnown = false;
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    public boolean equals(Object other) {
        if (!(other instanceof Calendar)) {
            return false;
        }
        Calendar that = (Calendar) other;
        return compareTo(that) == 0 && zone.equals(that.zone) && lenient == that.lenient && firstDay == that.firstDay
                && minimalDays == that.minimalDays;
    }

    public int hashCode() {
        return Long.hashCode(getTimeInMillis());
    }

    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.stamps = stamps.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    public String toString() {
        String[] names = ("ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK "
                + "DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET DST_OFFSET").split(" ");
        StringBuilder text = new StringBuilder(getClass().getName() + "[time=" + (timeKnown ? String.valueOf(time) : "?")
                + ",areFieldsSet=" + fieldsKnown + ",areAllFieldsSet=" + fieldsKnown + ",lenient=" + lenient + ",zone=" + zone
                + ",firstDayOfWeek=" + firstDay + ",minimalDaysInFirstWeek=" + minimalDays);
        for (int field = 0; field < FIELD_COUNT; field++) {
            text.append(',').append(names[field]).append('=').append(isSet(field) ? String.valueOf(fields[field]) : "?");
        }
        return text.append(']').toString();
    }
}
