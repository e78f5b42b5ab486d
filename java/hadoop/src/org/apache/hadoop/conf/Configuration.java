package org.apache.hadoop.conf;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Pattern;
import mrplay.internal.Disk;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.StringUtils;

/** Properties by name. The table, with its variables and old names, is the engine's. */
public class Configuration implements Iterable<Map.Entry<String, String>>, Writable {
    public Configuration() {
        this(true);
    }

    public String get(String name, String fallback) {
        String value = get(name);
        return value == null ? fallback : value;
    }

    public String getTrimmed(String name) {
        return getTrimmed(name, null);
    }

    public String getTrimmed(String name, String fallback) {
        String value = get(name);
        return value == null ? fallback : value.trim();
    }

    public void set(String name, String value, String source) {
        set(name, value);
    }

    public void setIfUnset(String name, String value) {
        if (get(name) == null) {
            set(name, value);
        }
    }

    public int getInt(String name, int fallback) {
        String value = getTrimmed(name);
        return value == null ? fallback : isHex(value) ? Integer.decode(value) : Integer.parseInt(value);
    }

    public long getLong(String name, long fallback) {
        String value = getTrimmed(name);
        return value == null ? fallback : isHex(value) ? Long.decode(value) : Long.parseLong(value);
    }

    private static boolean isHex(String value) {
        return value.regionMatches(true, value.startsWith("-") ? 1 : 0, "0x", 0, 2);
    }

    public long getLongBytes(String name, long fallback) {
        String value = getTrimmed(name);
        if (value == null) {
            return fallback;
        }
        int last = value.length() - 1;
        int power = "kmgtpe".indexOf(Character.toLowerCase(value.charAt(last))) + 1;
        return Long.parseLong(power == 0 ? value : value.substring(0, last)) << 10 * power;
    }

    public int[] getInts(String name) {
        String[] strings = getTrimmedStrings(name);
        int[] ints = new int[strings.length];
        for (int i = 0; i < ints.length; i++) {
            ints[i] = Integer.parseInt(strings[i]);
        }
        return ints;
    }

    public float getFloat(String name, float fallback) {
        String value = get(name);
        return value == null ? fallback : Float.parseFloat(value);
    }

    public double getDouble(String name, double fallback) {
        String value = get(name);
        return value == null ? fallback : Double.parseDouble(value);
    }

    public void setInt(String name, int value) {
        set(name, Integer.toString(value));
    }

    public void setLong(String name, long value) {
        set(name, Long.toString(value));
    }

    public void setFloat(String name, float value) {
        set(name, Float.toString(value));
    }

    public void setDouble(String name, double value) {
        set(name, Double.toString(value));
    }

    public void setBoolean(String name, boolean value) {
        set(name, value ? "true" : "false");
    }

    public void setBooleanIfUnset(String name, boolean value) {
        setIfUnset(name, value ? "true" : "false");
    }

    public <T extends Enum<T>> void setEnum(String name, T value) {
        set(name, value.toString());
    }

    public <T extends Enum<T>> T getEnum(String name, T fallback) {
        String value = getTrimmed(name);
        return value == null ? fallback : Enum.valueOf(fallback.getDeclaringClass(), value);
    }

    public Pattern getPattern(String name, Pattern fallback) {
        String value = get(name, "");
        try {
            return value.isEmpty() ? fallback : Pattern.compile(value);
        } catch (IllegalArgumentException e) {
            return fallback;
        }
    }

    public void setPattern(String name, Pattern pattern) {
        set(name, pattern.pattern());
    }

    public Collection<String> getStringCollection(String name) {
        return StringUtils.getStringCollection(get(name));
    }

    public String[] getStrings(String name) {
        return StringUtils.getStrings(get(name));
    }

    public String[] getStrings(String name, String... fallback) {
        return get(name) == null ? fallback : getStrings(name);
    }

    public Collection<String> getTrimmedStringCollection(String name) {
        return get(name) == null ? new ArrayList<String>() : StringUtils.getTrimmedStringCollection(get(name));
    }

    public String[] getTrimmedStrings(String name) {
        return StringUtils.getTrimmedStrings(get(name));
    }

    public String[] getTrimmedStrings(String name, String... fallback) {
        return get(name) == null ? fallback : getTrimmedStrings(name);
    }

    public void setStrings(String name, String... values) {
        set(name, StringUtils.arrayToString(values));
    }

    public Class<?> getClassByName(String name) throws ClassNotFoundException {
        Class<?> found = getClassByNameOrNull(name);
        if (found == null) {
            throw new ClassNotFoundException("Class " + name + " not found");
        }
        return found;
    }

    public Class<?> getClassByNameOrNull(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    /** Returns a class that must exist. */
    static Class<?> classNamed(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new RuntimeException(new ClassNotFoundException("Class " + name + " not found"));
        }
    }

    public Class<?> getClass(String name, Class<?> fallback) {
        String value = getTrimmed(name);
        return value == null ? fallback : classNamed(value);
    }

    public <U> Class<? extends U> getClass(String name, Class<? extends U> fallback, Class<U> type) {
        Class<?> found = getClass(name, fallback);
        if (found != null && !type.isAssignableFrom(found)) {
            throw new RuntimeException(new RuntimeException(found + " not " + type.getName()));
        }
return (Class<? extends U>) found;
    }

    public Class<?>[] getClasses(String name, Class<?>... fallback) {
        String[] names = getTrimmedStrings(name);
        Class<?>[] classes = new Class<?>[names.length];
        for (int i = 0; i < names.length; i++) {
            classes[i] = classNamed(names[i]);
        }
        return get(name) == null ? fallback : classes;
    }

    public void setClass(String name, Class<?> value, Class<?> type) {
        if (!type.isAssignableFrom(value)) {
            throw new RuntimeException(value + " not " + type.getName());
        }
        set(name, value.getName());
    }

    /**
     * There is no class path, so the resource is looked for in the working directory. A missing one is left out, as on
     * Hadoop.
     */
    public void addResource(String name) {
        addResource(new Path(name));
    }

    public void addResource(Path file) {
        try {
            String path = Disk.resolve(file.toString(), Disk.TEST);
            FileStatus status = Disk.status(path);
            if (status != null && status.isFile()) {
                addResource(Disk.open(path));
            }
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public void addResource(InputStream in, String name) {
        addResource(in);
    }

    public void addResource(Configuration other) {
        for (String name : other.names()) {
            setFromResource(name, other.getRaw(name));
        }
    }

    public int size() {
        return names().length;
    }

    public Iterator<Map.Entry<String, String>> iterator() {
        Map<String, String> all = new HashMap<>();
        for (String name : names()) {
            all.put(name, getRaw(name));
        }
        return all.entrySet().iterator();
    }

    public Map<String, String> getValByRegex(String regex) {
        Pattern pattern = Pattern.compile(regex);
        Map<String, String> found = new HashMap<>();
        for (String name : names()) {
            if (pattern.matcher(name).find()) {
                found.put(name, get(name));
            }
        }
        return found;
    }

    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, size());
        for (String name : names()) {
            Text.writeString(out, name);
            Text.writeString(out, getRaw(name));
        }
    }

    public void readFields(DataInput in) throws IOException {
        clear();
        for (int left = WritableUtils.readVInt(in); left > 0; left--) {
            set(Text.readString(in), Text.readString(in));
        }
    }

    public String toString() {
        return "Configuration: core-default.xml, core-site.xml";
    }

    /** A resource cannot change once it has been read. */
    public void reloadConfiguration() {}

    public void setQuietMode(boolean quiet) {}

    public ClassLoader getClassLoader() {
        return Configuration.class.getClassLoader();
    }
}
