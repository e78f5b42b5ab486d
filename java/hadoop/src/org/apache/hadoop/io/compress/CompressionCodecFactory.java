package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ReflectionUtils;

/** Finds a codec by a file's ending, or by name. */
public class CompressionCodecFactory {
    private final CompressionCodec[] codecs = {
            new BZip2Codec(), new DeflateCodec(), new DefaultCodec(), new GzipCodec()};

    public CompressionCodecFactory(Configuration conf) {
        for (CompressionCodec codec : codecs) {
            ReflectionUtils.setConf(codec, conf);
        }
    }

    public CompressionCodec getCodec(Path file) {
        for (CompressionCodec codec : codecs) {
            if (file.getName().endsWith(codec.getDefaultExtension())) {
                return codec;
            }
        }
        return null;
    }

    public CompressionCodec getCodecByClassName(String name) {
        for (CompressionCodec codec : codecs) {
            if (codec.getClass().getName().equals(name)) {
                return codec;
            }
        }
        return null;
    }

    public CompressionCodec getCodecByName(String name) {
        for (CompressionCodec codec : codecs) {
            String simple = codec.getClass().getSimpleName();
            if (simple.equalsIgnoreCase(name) || simple.equalsIgnoreCase(name + "Codec")) {
                return codec;
            }
        }
        return getCodecByClassName(name);
    }

    public Class<? extends CompressionCodec> getCodecClassByName(String name) {
        CompressionCodec codec = getCodecByName(name);
        return codec == null ? null : codec.getClass();
    }

    public static String removeSuffix(String name, String suffix) {
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }
}
