package java.util;

import java.time.ZoneId;

/** A time zone: a fixed offset, or one of a few regions. The default starts as UTC. */
public class TimeZone implements Cloneable, java.io.Serializable {
    public static final int SHORT = 0;
    public static final int LONG = 1;

    private static TimeZone defaultZone;

    private TimeZone(String id) {
        load(id);
    }

    public static TimeZone getTimeZone(String id) {
        return new TimeZone(id);
    }

    public static TimeZone getTimeZone(ZoneId zone) {
        return new TimeZone(zone.getId().replaceFirst("^(UTC|UT)?(?=[+-])", "GMT").replaceFirst("^(Z|UT)$", "UTC"));
    }

    public static TimeZone getDefault() {
        if (defaultZone == null) {
            defaultZone = new TimeZone("UTC");
        }
        return defaultZone;
    }

    public static void setDefault(TimeZone zone) {
        defaultZone = zone;
    }

    public ZoneId toZoneId() {
        return ZoneId.of(getID());
    }

    public int getDSTSavings() {
        return useDaylightTime() ? 3600000 : 0;
    }

    public boolean inDaylightTime(Date date) {
        return getOffset(date.getTime()) != getRawOffset();
    }

    public String getDisplayName() {
        return getDisplayName(false, LONG);
    }

    public boolean equals(Object other) {
        return other instanceof TimeZone && getID().equals(((TimeZone) other).getID());
    }

    public int hashCode() {
        return getRawOffset();
    }

    public Object clone() {
        return new TimeZone(getID());
    }

    public String toString() {
        return "sun.util.calendar.ZoneInfo[id=\"" + getID() + "\",offset=" + getRawOffset() + ",dstSavings="
                + getDSTSavings() + ",useDaylight=" + useDaylightTime() + ",transitions=0,lastRule=null]";
    }
}
