package java.time.temporal;

import java.time.DateTimeException;

/** The everyday fields of a date or a time. */
public enum ChronoField {
    NANO_OF_SECOND("NanoOfSecond", 0, 999999999),
    NANO_OF_DAY("NanoOfDay", 0, 86399999999999L),
    MILLI_OF_SECOND("MilliOfSecond", 0, 999),
    SECOND_OF_MINUTE("SecondOfMinute", 0, 59),
    SECOND_OF_DAY("SecondOfDay", 0, 86399),
    MINUTE_OF_HOUR("MinuteOfHour", 0, 59),
    MINUTE_OF_DAY("MinuteOfDay", 0, 1439),
    HOUR_OF_AMPM("HourOfAmPm", 0, 11),
    HOUR_OF_DAY("HourOfDay", 0, 23),
    AMPM_OF_DAY("AmPmOfDay", 0, 1),
    DAY_OF_WEEK("DayOfWeek", 1, 7),
    DAY_OF_MONTH("DayOfMonth", 1, 31),
    DAY_OF_YEAR("DayOfYear", 1, 366),
    EPOCH_DAY("EpochDay", -365243219162L, 365241780471L),
    ALIGNED_WEEK_OF_MONTH("AlignedWeekOfMonth", 1, 5),
    ALIGNED_WEEK_OF_YEAR("AlignedWeekOfYear", 1, 53),
    MONTH_OF_YEAR("MonthOfYear", 1, 12),
    YEAR("Year", -999999999, 999999999),
    INSTANT_SECONDS("InstantSeconds", Long.MIN_VALUE, Long.MAX_VALUE),
    OFFSET_SECONDS("OffsetSeconds", -64800, 64800);

    private final String title;
    private final long least;
    private final long most;

    ChronoField(String title, long least, long most) {
        this.title = title;
        this.least = least;
        this.most = most;
    }

    public boolean isTimeBased() {
        return ordinal() <= AMPM_OF_DAY.ordinal();
    }

    public boolean isDateBased() {
        return !isTimeBased() && ordinal() <= YEAR.ordinal();
    }

    public long checkValidValue(long value) {
        if (value < least || value > most) {
            String shortest = this == DAY_OF_MONTH ? "28/" : this == DAY_OF_YEAR ? "365/" : "";
            throw new DateTimeException("Invalid value for " + title + " (valid values " + least + " - " + shortest + most + "): " + value);
        }
        return value;
    }

    public int checkValidIntValue(long value) {
        return (int) checkValidValue(value);
    }

    public String toString() {
        return title;
    }
}
