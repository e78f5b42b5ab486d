package org.apache.commons.io;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Reads, writes, copies and deletes whole files. */
public class FileUtils {
    public static final long ONE_KB = 1024;
    public static final long ONE_MB = ONE_KB * ONE_KB;
    public static final long ONE_GB = ONE_KB * ONE_MB;

    public static FileInputStream openInputStream(File file) throws IOException {
        if (!file.exists()) {
            throw new FileNotFoundException("File '" + file + "' does not exist");
        }
        checkNotDirectory(file);
        return new FileInputStream(file);
    }

    public static FileOutputStream openOutputStream(File file) throws IOException {
        return openOutputStream(file, false);
    }

    public static FileOutputStream openOutputStream(File file, boolean append) throws IOException {
        checkNotDirectory(file);
        if (file.getParentFile() != null) {
            file.getParentFile().mkdirs();
        }
        return new FileOutputStream(file, append);
    }

    public static byte[] readFileToByteArray(File file) throws IOException {
        try (InputStream in = openInputStream(file)) {
            return IOUtils.toByteArray(in);
        }
    }

    public static String readFileToString(File file) throws IOException {
        return readFileToString(file, IOUtils.charset(null));
    }

    public static String readFileToString(File file, String encoding) throws IOException {
        return readFileToString(file, IOUtils.charset(encoding));
    }

    public static String readFileToString(File file, Charset charset) throws IOException {
        return new String(readFileToByteArray(file), charset);
    }

    public static List<String> readLines(File file) throws IOException {
        return readLines(file, IOUtils.charset(null));
    }

    public static List<String> readLines(File file, String encoding) throws IOException {
        return readLines(file, IOUtils.charset(encoding));
    }

    public static List<String> readLines(File file, Charset charset) throws IOException {
        return IOUtils.readLines(new StringReader(readFileToString(file, charset)));
    }

    public static void writeByteArrayToFile(File file, byte[] data) throws IOException {
        writeByteArrayToFile(file, data, false);
    }

    public static void writeByteArrayToFile(File file, byte[] data, boolean append)
            throws IOException {
        try (OutputStream out = openOutputStream(file, append)) {
            out.write(data);
        }
    }

    public static void write(File file, CharSequence s) throws IOException {
        write(file, s, false);
    }

    public static void write(File file, CharSequence s, boolean append) throws IOException {
        write(file, s, IOUtils.charset(null), append);
    }

    public static void write(File file, CharSequence s, String encoding) throws IOException {
        write(file, s, encoding, false);
    }

    public static void write(File file, CharSequence s, String encoding, boolean append)
            throws IOException {
        write(file, s, IOUtils.charset(encoding), append);
    }

    public static void write(File file, CharSequence s, Charset charset) throws IOException {
        write(file, s, charset, false);
    }

    public static void write(File file, CharSequence s, Charset charset, boolean append)
            throws IOException {
        writeByteArrayToFile(file, Objects.toString(s, "").getBytes(charset), append);
    }

    public static void writeStringToFile(File file, String s) throws IOException {
        write(file, s);
    }

    public static void writeStringToFile(File file, String s, boolean append) throws IOException {
        write(file, s, append);
    }

    public static void writeStringToFile(File file, String s, String encoding) throws IOException {
        write(file, s, encoding);
    }

    public static void writeStringToFile(File file, String s, String encoding, boolean append)
            throws IOException {
        write(file, s, encoding, append);
    }

    public static void writeStringToFile(File file, String s, Charset charset) throws IOException {
        write(file, s, charset);
    }

    public static void writeLines(File file, Collection<?> lines) throws IOException {
        writeLines(file, null, lines, false);
    }

    public static void writeLines(File file, Collection<?> lines, boolean append)
            throws IOException {
        writeLines(file, null, lines, append);
    }

    public static void writeLines(File file, String encoding, Collection<?> lines)
            throws IOException {
        writeLines(file, encoding, lines, false);
    }

    public static void writeLines(File file, String encoding, Collection<?> lines, boolean append)
            throws IOException {
        StringBuilder text = new StringBuilder();
        for (Object line : lines) {
            text.append(Objects.toString(line, "")).append('\n');
        }
        write(file, text, encoding, append);
    }

    public static void copyFile(File from, File to) throws IOException {
        if (!from.exists()) {
            throw new FileNotFoundException("Source '" + from + "' does not exist");
        }
        writeByteArrayToFile(to, readFileToByteArray(from));
    }

    public static void copyFileToDirectory(File from, File directory) throws IOException {
        copyFile(from, new File(directory, from.getName()));
    }

    public static void forceMkdir(File directory) throws IOException {
        if (!directory.mkdirs() && !directory.isDirectory()) {
            throw new IOException("Unable to create directory " + directory);
        }
    }

    public static void cleanDirectory(File directory) throws IOException {
        if (!directory.isDirectory()) {
            throw new IllegalArgumentException(
                    directory + (directory.exists() ? " is not a directory" : " does not exist"));
        }
        for (File file : directory.listFiles()) {
            forceDelete(file);
        }
    }

    public static void deleteDirectory(File directory) throws IOException {
        if (!directory.exists()) {
            return;
        }
        cleanDirectory(directory);
        if (!directory.delete()) {
            throw new IOException("Unable to delete directory " + directory + ".");
        }
    }

    public static void forceDelete(File file) throws IOException {
        if (!file.exists()) {
            throw new FileNotFoundException("File does not exist: " + file);
        }
        if (file.isDirectory()) {
            deleteDirectory(file);
        } else if (!file.delete()) {
            throw new IOException("Unable to delete file: " + file);
        }
    }

    public static boolean deleteQuietly(File file) {
        try {
            forceDelete(file);
            return true;
        } catch (Exception e) {
            return false;
        }
    }

    private static void checkNotDirectory(File file) throws IOException {
        if (file.isDirectory()) {
            throw new IOException("File '" + file + "' exists but is a directory");
        }
    }
}
