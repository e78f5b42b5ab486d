package java.time;

import java.time.format.Parsed;
import java.time.temporal.TemporalAccessor;
import java.util.TimeZone;

/** A time zone: an offset, or one of the regions that TimeZone knows. */
public class ZoneId implements java.io.Serializable {
    private final String id;
    private TimeZone rules;

    ZoneId(String id) {
        this.id = id;
    }

    public static ZoneId systemDefault() {
        return TimeZone.getDefault().toZoneId();
    }

    public static ZoneId of(String id) {
        if (id.length() <= 1 || id.startsWith("+") || id.startsWith("-")) {
            return ZoneOffset.of(id);
        }
        if (id.matches("(?:UTC|GMT|UT)[+-].*")) {
            int sign = Math.max(id.indexOf('+'), id.indexOf('-'));
            id = id.substring(0, sign) + ZoneOffset.of(id.substring(sign)).getId().replace("Z", "");
        }
        ZoneId zone = new ZoneId(id);
        zone.offsetAt(System.currentTimeMillis() / 1000); // refuses an unknown region now
        return zone;
    }

    public static ZoneId from(TemporalAccessor temporal) {
        ZoneId zone = temporal instanceof ZonedDateTime ? ((ZonedDateTime) temporal).getZone()
                : temporal instanceof Parsed ? ((Parsed) temporal).getZone() : null;
        if (zone == null) {
            throw Temporals.cannotObtain("ZoneId", temporal);
        }
        return zone;
    }

    public String getId() {
        return id;
    }

    ZoneOffset offsetAt(long epochSecond) {
        if (rules == null) {
            rules = TimeZone.getTimeZone(this);
        }
        return ZoneOffset.ofTotalSeconds(rules.getOffset(epochSecond * 1000) / 1000);
    }

    public boolean equals(Object other) {
        return other instanceof ZoneId && id.equals(((ZoneId) other).id);
    }

    public int hashCode() {
        return id.hashCode();
    }

    public String toString() {
        return id;
    }
}
