package org.apache.hadoop.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;

/** A folder with a sorted SequenceFile, and a second one that indexes some of its keys. */
public class MapFile {
    public static final String INDEX_FILE_NAME = "index";
    public static final String DATA_FILE_NAME = "data";

    protected MapFile() {}

    public static void rename(FileSystem fs, String from, String to) throws IOException {
        if (!fs.rename(new Path(from), new Path(to))) {
            throw new IOException("Could not rename " + from + " to " + to);
        }
    }

    public static void delete(FileSystem fs, String name) throws IOException {
        fs.delete(new Path(name), true);
    }

    /** An option that only a MapFile knows. */
    private static class Order implements Writer.Option, Reader.Option {
        private final WritableComparator comparator;

        Order(WritableComparator comparator) {
            this.comparator = comparator;
        }
    }

    /** Writes a map, whose keys must come in order. */
    public static class Writer implements java.io.Closeable {
        private static final String INDEX_INTERVAL = "io.map.index.interval";
        private final Configuration conf;
        private final SequenceFile.Writer data;
        private final SequenceFile.Writer index;
        private WritableComparator comparator;
        private WritableComparable lastKey;
        private int indexInterval;
        private long size;
        private long lastIndexedPosition = -1;
        private long lastIndexedSize = Long.MIN_VALUE;

        /** An argument of the constructor. */
        public interface Option extends SequenceFile.Writer.Option {}

        public static Option keyClass(Class<? extends WritableComparable> value) {
            return comparator(WritableComparator.get(value));
        }

        public static Option comparator(WritableComparator value) {
            return new Order(value);
        }

        public static SequenceFile.Writer.Option valueClass(Class<?> value) {
            return SequenceFile.Writer.valueClass(value);
        }

        public static SequenceFile.Writer.Option compression(SequenceFile.CompressionType type) {
            return SequenceFile.Writer.compression(type);
        }

        public static SequenceFile.Writer.Option compression(
                SequenceFile.CompressionType type, CompressionCodec codec) {
            return SequenceFile.Writer.compression(type, codec);
        }

        public Writer(Configuration conf, FileSystem fs, String dir, Class<? extends WritableComparable> keyClass,
                Class valueClass) throws IOException {
            this(conf, new Path(dir), keyClass(keyClass), valueClass(valueClass));
        }

        public Writer(Configuration conf, FileSystem fs, String dir, Class<? extends WritableComparable> keyClass,
                Class valueClass, SequenceFile.CompressionType type) throws IOException {
            this(conf, new Path(dir), keyClass(keyClass), valueClass(valueClass), compression(type));
        }

        public Writer(Configuration conf, Path dir, SequenceFile.Writer.Option... options) throws IOException {
            this.conf = conf;
            List<SequenceFile.Writer.Option> forData = new ArrayList<>();
            for (SequenceFile.Writer.Option option : options) {
                if (option instanceof Order) {
                    comparator = ((Order) option).comparator;
                } else {
                    forData.add(option);
                }
            }
            if (comparator == null) {
                throw new IllegalArgumentException("key class or comparator option must be set");
            }
            indexInterval = conf.getInt(INDEX_INTERVAL, 128);
            forData.add(SequenceFile.Writer.file(new Path(dir, DATA_FILE_NAME)));
            forData.add(SequenceFile.Writer.keyClass(comparator.getKeyClass()));
            data = SequenceFile.createWriter(conf, forData.toArray(new SequenceFile.Writer.Option[0]));
            index = SequenceFile.createWriter(dir.getFileSystem(conf), conf, new Path(dir, INDEX_FILE_NAME),
                    comparator.getKeyClass(), LongWritable.class, SequenceFile.CompressionType.BLOCK);
        }

        public int getIndexInterval() {
            return indexInterval;
        }

        public void setIndexInterval(int interval) {
            indexInterval = interval;
        }

        public static void setIndexInterval(Configuration conf, int interval) {
            conf.setInt(INDEX_INTERVAL, interval);
        }

        public void append(WritableComparable key, Writable value) throws IOException {
            if (lastKey != null && comparator.compare(lastKey, key) > 0) {
                throw new IOException("key out of order: " + key + " after " + lastKey);
            }
            lastKey = WritableUtils.clone(key, conf);
            long position = data.getLength();
            if (size >= lastIndexedSize + indexInterval && position > lastIndexedPosition) {
                index.append(key, new LongWritable(position));
                lastIndexedPosition = position;
                lastIndexedSize = size;
            }
            data.append(key, value);
            size++;
        }

        public void close() throws IOException {
            data.close();
            index.close();
        }
    }

    /** Reads a map in order, or by key. */
    public static class Reader implements java.io.Closeable {
        private final Configuration conf;
        private final SequenceFile.Reader data;
        private final long firstPosition;
        private final List<WritableComparable> keys = new ArrayList<>();
        private final List<Long> positions = new ArrayList<>();
        private WritableComparator comparator;

        /** An argument of the constructor. */
        public interface Option extends SequenceFile.Reader.Option {}

        public static Option comparator(WritableComparator value) {
            return new Order(value);
        }

        public Reader(FileSystem fs, String dir, Configuration conf) throws IOException {
            this(new Path(dir), conf);
        }

        public Reader(Path dir, Configuration conf, SequenceFile.Reader.Option... options) throws IOException {
            this.conf = conf;
            data = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(dir, DATA_FILE_NAME)));
            firstPosition = data.getPosition();
            comparator = WritableComparator.get(getKeyClass().asSubclass(WritableComparable.class), conf);
            for (SequenceFile.Reader.Option option : options) {
                if (option instanceof Order) {
                    comparator = ((Order) option).comparator;
                }
            }
            try (SequenceFile.Reader index =
                            new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(dir, INDEX_FILE_NAME)))) {
                LongWritable position = new LongWritable();
                for (WritableComparable key = comparator.newKey(); index.next(key, position);
                        key = comparator.newKey()) {
                    keys.add(key);
                    positions.add(position.get());
                }
            }
        }

        public Class<?> getKeyClass() {
            return data.getKeyClass();
        }

        public Class<?> getValueClass() {
            return data.getValueClass();
        }

        public void reset() throws IOException {
            data.seek(firstPosition);
        }

        public boolean next(WritableComparable key, Writable value) throws IOException {
            return data.next(key, value);
        }

        public WritableComparable midKey() throws IOException {
            return keys.isEmpty() ? null : keys.get((keys.size() - 1) / 2);
        }

        public void finalKey(WritableComparable key) throws IOException {
            long position = data.getPosition();
            data.seek(keys.isEmpty() ? firstPosition : positions.get(keys.size() - 1));
            boolean more = true;
            while (more) {
                more = data.next(key);
            }
            data.seek(position);
        }

        /** Moves to the last indexed record whose key is not after the given one. */
        private void seekNear(WritableComparable key) throws IOException {
            int found = Collections.binarySearch(keys, key, (java.util.Comparator<WritableComparable>) comparator);
            int index = found >= 0 ? found : -found - 2;
            data.seek(index < 0 ? firstPosition : positions.get(index));
        }

        /** Reads up to the first key that is not before the given one, and returns it, or null. */
        private WritableComparable advanceTo(WritableComparable key) throws IOException {
            seekNear(key);
            WritableComparable next = comparator.newKey();
            while (data.next(next)) {
                if (comparator.compare(key, next) <= 0) {
                    return next;
                }
            }
            return null;
        }

        public boolean seek(WritableComparable key) throws IOException {
            WritableComparable found = advanceTo(key);
            return found != null && comparator.compare(key, found) == 0;
        }

        public Writable get(WritableComparable key, Writable value) throws IOException {
            if (!seek(key)) {
                return null;
            }
            data.getCurrentValue(value);
            return value;
        }

        public WritableComparable getClosest(WritableComparable key, Writable value) throws IOException {
            return getClosest(key, value, false);
        }

        public WritableComparable getClosest(WritableComparable key, Writable value, boolean before)
                throws IOException {
            WritableComparable closest = before ? lastNotAfter(key) : key;
            closest = closest == null ? null : advanceTo(closest);
            if (closest != null) {
                data.getCurrentValue(value);
            }
            return closest;
        }

        private WritableComparable lastNotAfter(WritableComparable key) throws IOException {
            seekNear(key);
            WritableComparable last = null;
            WritableComparable next = comparator.newKey();
            while (data.next(next) && comparator.compare(next, key) <= 0) {
                last = WritableUtils.clone(next, conf);
            }
            return last;
        }

        public void close() throws IOException {
            data.close();
        }
    }
}
