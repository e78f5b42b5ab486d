package org.apache.hadoop.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.Syncable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;

/** Files of binary keys and values. The format is the engine's. */
public class SequenceFile {
    public static final int SYNC_INTERVAL = 2000;
    private static final String COMPRESSION_TYPE = "io.seqfile.compression.type";

    private SequenceFile() {}

    /** What is compressed: nothing, each value, or blocks of records. */
    public enum CompressionType { NONE, RECORD, BLOCK }

    public static CompressionType getDefaultCompressionType(Configuration conf) {
        return CompressionType.valueOf(conf.get(COMPRESSION_TYPE, "RECORD"));
    }

    public static void setDefaultCompressionType(Configuration conf, CompressionType type) {
        conf.set(COMPRESSION_TYPE, type.toString());
    }

    public static Writer createWriter(Configuration conf, Writer.Option... options) throws IOException {
        Map<String, Object> given = Setting.byName(options);
        OutputStream stream = (OutputStream) given.get("stream");
        Path file = (Path) given.get("file");
        if ((stream == null) == (file == null)) {
            throw new IllegalArgumentException("file or stream must be specified");
        }
        CompressionType type = (CompressionType) given.getOrDefault("compression", getDefaultCompressionType(conf));
        return new Writer(file == null ? stream : file.getFileSystem(conf).create(file), file != null,
                (Class) given.get("keyClass"), (Class) given.get("valueClass"), type,
                (CompressionCodec) given.get("codec"), (Metadata) given.get("metadata"), conf);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path name, Class keyClass, Class valueClass)
            throws IOException {
        return createWriter(fs, conf, name, keyClass, valueClass, getDefaultCompressionType(conf));
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path name, Class keyClass, Class valueClass,
            CompressionType type) throws IOException {
        return createWriter(fs, conf, name, keyClass, valueClass, type, null, null, null);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path name, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec) throws IOException {
        return createWriter(fs, conf, name, keyClass, valueClass, type, codec, null, null);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path name, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec, Progressable progress) throws IOException {
        return createWriter(fs, conf, name, keyClass, valueClass, type, codec, progress, null);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path name, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec, Progressable progress, Metadata metadata) throws IOException {
        return new Writer(fs.create(name), true, keyClass, valueClass, type, codec, metadata, conf);
    }

    public static Writer createWriter(Configuration conf, FSDataOutputStream out, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec) throws IOException {
        return new Writer(out, false, keyClass, valueClass, type, codec, null, conf);
    }

    /** One option of a reader or a writer: names and values, in turns. */
    private static class Setting implements Writer.Option, Reader.Option {
        private final Object[] pairs;

        Setting(Object... pairs) {
            this.pairs = pairs;
        }

        /** Of several settings of one name, the first counts. */
        static Map<String, Object> byName(Object[] settings) {
            Map<String, Object> all = new HashMap<>();
            for (Object setting : settings) {
                Object[] pairs = ((Setting) setting).pairs;
                for (int i = 0; i < pairs.length; i += 2) {
                    all.putIfAbsent((String) pairs[i], pairs[i + 1]);
                }
            }
            return all;
        }
    }

    /** Names and values in a file's header. */
    public static class Metadata {
        private final TreeMap<Text, Text> entries;

        public Metadata() {
            this(null);
        }

        public Metadata(TreeMap<Text, Text> entries) {
            this.entries = entries == null ? new TreeMap<Text, Text>() : entries;
        }

        public Text get(Text name) {
            return entries.get(name);
        }

        public void set(Text name, Text value) {
            entries.put(name, value);
        }

        public TreeMap<Text, Text> getMetadata() {
            return new TreeMap<>(entries);
        }

        public String toString() {
            StringBuilder text = new StringBuilder("size: " + entries.size() + "\n");
            for (Map.Entry<Text, Text> entry : entries.entrySet()) {
                text.append("\t" + entry.getKey() + "\t" + entry.getValue() + "\n");
            }
            return text.toString();
        }
    }

    /** Writes a file. */
    public static class Writer implements java.io.Closeable, Syncable {
        private final OutputStream out;
        private final boolean ownsStream;
        private final Class keyClass;
        private final Class valueClass;
        private final CompressionCodec codec;
        private boolean closed;

        /** An argument of createWriter. */
        public interface Option {}

        public static Option file(Path value) {
            return new Setting("file", value);
        }

        public static Option stream(FSDataOutputStream value) {
            return new Setting("stream", value);
        }

        public static Option keyClass(Class<?> value) {
            return new Setting("keyClass", value);
        }

        public static Option valueClass(Class<?> value) {
            return new Setting("valueClass", value);
        }

        public static Option metadata(Metadata value) {
            return new Setting("metadata", value);
        }

        public static Option compression(CompressionType value) {
            return compression(value, null);
        }

        public static Option compression(CompressionType value, CompressionCodec codec) {
            return new Setting("compression", value, "codec", codec);
        }

        public static Option bufferSize(int value) {
            return new Setting();
        }

        public static Option replication(short value) {
            return new Setting();
        }

        public static Option blockSize(long value) {
            return new Setting();
        }

        public static Option progressable(Progressable value) {
            return new Setting();
        }

        public Writer(FileSystem fs, Configuration conf, Path name, Class keyClass, Class valueClass)
                throws IOException {
            this(fs.create(name), true, keyClass, valueClass, CompressionType.NONE, null, null, conf);
        }

        Writer(OutputStream out, boolean ownsStream, Class keyClass, Class valueClass, CompressionType type,
                CompressionCodec codec, Metadata metadata, Configuration conf) throws IOException {
            this.out = out;
            this.ownsStream = ownsStream;
            this.keyClass = checkWritable("Key", keyClass);
            this.valueClass = checkWritable("Value", valueClass);
            this.codec = type == CompressionType.NONE ? null : codec == null ? new DefaultCodec() : codec;
            List<String> pairs = new ArrayList<>();
            if (metadata != null) {
                for (Map.Entry<Text, Text> entry : metadata.entries.entrySet()) {
                    pairs.add(entry.getKey().toString());
                    pairs.add(entry.getValue().toString());
                }
            }
            start(out, keyClass.getName(), valueClass.getName(),
                    this.codec == null ? "" : this.codec.getClass().getName(), type == CompressionType.BLOCK,
                    conf.getInt("io.seqfile.compress.blocksize", 1000000), pairs.toArray(new String[0]));
        }

        private static Class checkWritable(String side, Class<?> c) throws IOException {
            if (!Writable.class.isAssignableFrom(c)) {
                throw new IOException("Could not find a serializer for the " + side + " class: '" + c.getName()
                        + ("'. Please ensure that the configuration 'io.serializations' is properly configured, if "
                                + "you're usingcustom serialization."));
            }
            return c;
        }

        public Class getKeyClass() {
            return keyClass;
        }

        public Class getValueClass() {
            return valueClass;
        }

        public CompressionCodec getCompressionCodec() {
            return codec;
        }

        public void append(Writable key, Writable value) throws IOException {
            append((Object) key, (Object) value);
        }

        public void syncFs() throws IOException {
            out.flush();
        }

        public void hflush() throws IOException {
            out.flush();
        }

        public void hsync() throws IOException {
            out.flush();
        }

        public void close() throws IOException {
            if (closed) {
                return;
            }
            closed = true;
            finish();
            if (ownsStream) {
                out.close();
            } else {
                out.flush();
            }
        }
    }

    /** Reads a file. */
    public static class Reader implements java.io.Closeable {
        private final FSDataInputStream in;
        private final Configuration conf;

        /** An argument of the constructor. */
        public interface Option {}

        public static Option file(Path value) {
            return new Setting("file", value);
        }

        public static Option stream(FSDataInputStream value) {
            return new Setting("stream", value);
        }

        public static Option bufferSize(int value) {
            return new Setting();
        }

        public Reader(FileSystem fs, Path file, Configuration conf) throws IOException {
            this(conf, file(file));
        }

        public Reader(Configuration conf, Option... options) throws IOException {
            Map<String, Object> given = Setting.byName(options);
            Path file = (Path) given.get("file");
            if ((file == null) != given.containsKey("stream")) {
                throw new IllegalArgumentException("File or stream option must be specified");
            }
            this.conf = conf;
            in = file == null ? (FSDataInputStream) given.get("stream") : file.getFileSystem(conf).open(file);
            start(in.getWrappedStream(), file == null ? "<unknown>" : file.toString());
        }

        public Class<?> getKeyClass() {
            return Configuration.classNamed(getKeyClassName());
        }

        public Class<?> getValueClass() {
            return Configuration.classNamed(getValueClassName());
        }

        public boolean isCompressed() {
            return !codecName().isEmpty();
        }

        public CompressionType getCompressionType() {
            return !isCompressed()        ? CompressionType.NONE
                    : isBlockCompressed() ? CompressionType.BLOCK
                                          : CompressionType.RECORD;
        }

        public CompressionCodec getCompressionCodec() {
            return isCompressed()
                    ? (CompressionCodec) ReflectionUtils.newInstance(Configuration.classNamed(codecName()), conf)
                    : null;
        }

        public Metadata getMetadata() {
            Metadata metadata = new Metadata();
            String[] pairs = metadataPairs();
            for (int i = 0; i < pairs.length; i += 2) {
                metadata.set(new Text(pairs[i]), new Text(pairs[i + 1]));
            }
            return metadata;
        }

        public boolean next(Writable key, Writable value) throws IOException {
            if (!value.getClass().getName().equals(getValueClassName())) {
                throw new IOException("wrong value class: " + value + " is not " + getValueClass());
            }
            boolean more = next(key);
            if (more) {
                getCurrentValue(value);
            }
            return more;
        }

        public Object next(Object key) throws IOException {
            Writable into = (Writable) (key != null ? key : ReflectionUtils.newInstance(getKeyClass(), conf));
            return next(into) ? into : null;
        }

        public Object getCurrentValue(Object value) throws IOException {
            Writable into = (Writable) (value != null ? value : ReflectionUtils.newInstance(getValueClass(), conf));
            getCurrentValue(into);
            return into;
        }

        public void close() throws IOException {
            in.close();
        }
    }
}
