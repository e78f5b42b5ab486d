package java.util;

/** The calendar that is Julian up to October 1582, and Gregorian since. */
public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;

    /** The milliseconds in one unit of the fields from HOUR to MILLISECOND. */
    private static final long[] UNITS = {3600000, 3600000, 60000, 1000, 1};

    public GregorianCalendar() {
        this(TimeZone.getDefault(), null);
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, null);
    }

    public GregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int date) {
        this(year, month, date, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int date, int hourOfDay, int minute) {
        this(year, month, date, hourOfDay, minute, 0);
    }

    public GregorianCalendar(int year, int month, int date, int hourOfDay, int minute, int second) {
        super(TimeZone.getDefault(), null);
        set(year, month, date, hourOfDay, minute, second);
    }

    public boolean isLeapYear(int year) {
        return year % 4 == 0 && (year < 1582 || year % 100 != 0 || year % 400 == 0);
    }

    private int monthLength(int year, int month) {
        if (month == FEBRUARY) {
            return isLeapYear(year) ? 29 : 28;
        }
        return 31 - month % 7 % 2;
    }

    /** Moves to another month, and to its last day if it is too short for the present one. */
    private void moveToMonth(int year, int month) {
        set(year, month, Math.min(get(DATE), monthLength(year, month)));
    }

    private void addDays(long days) {
        TimeZone zone = getTimeZone();
        long from = getTimeInMillis();
        long to = from + days * 86400000;
        setTimeInMillis(to + zone.getOffset(from) - zone.getOffset(to)); // the same time of day
    }

    public void add(int field, int amount) {
        if (amount == 0) {
            return;
        }
        if (field < 0 || field >= ZONE_OFFSET) {
            throw new IllegalArgumentException();
        }
        if (field == ERA) {
            set(ERA, amount > 0 ? AD : BC);
        } else if (field == YEAR || field == MONTH) {
            int months = get(YEAR) * 12 + get(MONTH) + (field == YEAR ? 12 * amount : amount);
            moveToMonth(Math.floorDiv(months, 12), Math.floorMod(months, 12));
        } else if (field >= HOUR) {
            setTimeInMillis(getTimeInMillis() + amount * UNITS[field - HOUR]);
        } else if (field == AM_PM) {
            addDays(amount / 2);
            add(HOUR, amount % 2 * 12);
        } else {
            addDays(field >= DATE && field <= DAY_OF_WEEK ? amount : 7L * amount);
        }
    }

    public void roll(int field, int amount) {
        if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH || field == DAY_OF_WEEK_IN_MONTH) {
            throw mrplay.internal.Unsupported.feature("rolling a calendar by weeks");
        }
        int least = field == DAY_OF_WEEK ? getFirstDayOfWeek() : getMinimum(field);
        int count = getActualMaximum(field) - getMinimum(field) + 1;
        int place = Math.floorMod(get(field) - least, count);
        int step = Math.floorMod(place + amount, count) - place;
        if (field == ERA) {
            set(ERA, place + step);
        } else {
            add(field, step);
        }
    }

    public int getActualMaximum(int field) {
        Calendar last = (Calendar) clone();
        last.setLenient(true);
        int year = last.get(YEAR);
        int length = monthLength(year, last.get(MONTH));
        switch (field) {
            case DAY_OF_MONTH:
                return length;
            case DAY_OF_YEAR:
                return isLeapYear(year) ? 366 : 365;
            case DAY_OF_WEEK_IN_MONTH:
                return last.get(field) + (length - last.get(DATE)) / 7;
            case WEEK_OF_MONTH:
                last.set(DATE, length);
                return last.get(field);
            case WEEK_OF_YEAR:
                last.set(year, DECEMBER, 31);
                if (last.get(field) == 1) {
                    last.set(DATE, 24);
                }
                return last.get(field);
            default:
                return getMaximum(field);
        }
    }

    public int getWeeksInWeekYear() {
        Calendar inYear = (Calendar) clone();
        inYear.set(getWeekYear(), JULY, 1);
        return inYear.getActualMaximum(WEEK_OF_YEAR);
    }
}
