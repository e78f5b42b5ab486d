package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Everyday operations on files. Unlike java.io's readers, these throw on bytes that do not decode. */
public final class Files {
    private Files() {}

    private static File fileOf(Path path) {
        return path.toString().isEmpty() ? new File(".") : path.toFile();
    }

    public static boolean exists(Path path) {
        return fileOf(path).exists();
    }

    public static boolean notExists(Path path) {
        return !exists(path);
    }

    public static boolean isDirectory(Path path) {
        return fileOf(path).isDirectory();
    }

    public static boolean isRegularFile(Path path) {
        return fileOf(path).isFile();
    }

    public static boolean isReadable(Path path) {
        return exists(path);
    }

    public static boolean isHidden(Path path) throws IOException {
        return path.toFile().isHidden();
    }

    private static void mustExist(Path path) throws IOException {
        if (!exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
    }

    private static void mustNotExist(Path path) throws IOException {
        if (exists(path)) {
            throw new FileAlreadyExistsException(path.toString());
        }
    }

    public static long size(Path path) throws IOException {
        long size = path.toFile().length();
        if (size == 0) {
            mustExist(path);
        }
        return size;
    }

    /** Restates a stream's failure to open. */
    private static IOException failure(Path path, FileNotFoundException e) {
        String cause = e.reason();
        return cause.startsWith("No such") ? new NoSuchFileException(path.toString()) : new FileSystemException(path + ": " + cause);
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        try {
            return new FileInputStream(path.toFile());
        } catch (FileNotFoundException e) {
            throw failure(path, e);
        }
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        List<OpenOption> given = Arrays.asList(options);
        boolean append = given.contains(StandardOpenOption.APPEND);
        if (given.contains(StandardOpenOption.CREATE_NEW)) {
            mustNotExist(path);
        } else if (!given.isEmpty() && !given.contains(StandardOpenOption.CREATE)) {
            mustExist(path);
        }
        if (!given.isEmpty() && !append && !given.contains(StandardOpenOption.TRUNCATE_EXISTING) && exists(path) && size(path) > 0) {
            throw mrplay.internal.Unsupported.feature("writing over a file without APPEND or TRUNCATE_EXISTING");
        }
        try {
            return new FileOutputStream(path.toFile(), append);
        } catch (FileNotFoundException e) {
            throw failure(path, e);
        }
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, Charset.defaultCharset());
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path), charset.newDecoder()));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, Charset.defaultCharset(), options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options) throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset.newEncoder()));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(path, bytes);
        return bytes.toByteArray();
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, Charset.defaultCharset());
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        List<String> lines = new ArrayList<>();
        try (BufferedReader reader = newBufferedReader(path, charset)) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                lines.add(line);
            }
        }
        return lines;
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, Charset.defaultCharset());
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return newBufferedReader(path, charset).lines();
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes);
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options) throws IOException {
        return write(path, lines, Charset.defaultCharset(), options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        try (BufferedWriter out = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) {
                out.append(line).append('\n');
            }
        }
        return path;
    }

    private static long transfer(InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[8192];
        long total = 0;
        for (int n = in.read(buffer); n > 0; n = in.read(buffer)) {
            out.write(buffer, 0, n);
            total += n;
        }
        return total;
    }

    private static void makeWay(Path target, CopyOption[] options) throws IOException {
        if (options.length == 0) {
            mustNotExist(target);
        }
        deleteIfExists(target);
    }

    public static long copy(Path source, OutputStream out) throws IOException {
        try (InputStream in = newInputStream(source)) {
            return transfer(in, out);
        }
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        makeWay(target, options);
        try (OutputStream out = newOutputStream(target)) {
            return transfer(in, out);
        }
    }

    private static boolean same(Path a, Path b) {
        return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        if (same(source, target)) {
            mustExist(source);
        } else if (isDirectory(source)) {
            makeWay(target, options);
            createDirectory(target);
        } else {
            try (InputStream in = newInputStream(source)) {
                copy(in, target, options);
            }
        }
        return target;
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        mustExist(source);
        if (!same(source, target)) {
            makeWay(target, options);
            if (!source.toFile().renameTo(target.toFile())) {
                throw new NoSuchFileException(source + " -> " + target);
            }
        }
        return target;
    }

    public static Path createFile(Path path) throws IOException {
        return write(path, new byte[0], StandardOpenOption.CREATE_NEW);
    }

    public static Path createDirectory(Path path) throws IOException {
        mustNotExist(path);
        if (!path.toFile().mkdir()) {
            throw new NoSuchFileException(path.toString());
        }
        return path;
    }

    public static Path createDirectories(Path path) throws IOException {
        if (!isDirectory(path) && !path.toFile().mkdirs()) {
            mustNotExist(path);
            throw new FileSystemException(path + ": Not a directory");
        }
        return path;
    }

    public static void delete(Path path) throws IOException {
        mustExist(path);
        if (!path.toFile().delete()) {
            throw new DirectoryNotEmptyException(path.toString());
        }
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        boolean existed = exists(path);
        if (existed) {
            delete(path);
        }
        return existed;
    }

    public static Stream<Path> list(Path folder) throws IOException {
        String[] names = fileOf(folder).list();
        if (names == null) {
            mustExist(folder);
            throw new NotDirectoryException(folder.toString());
        }
        return Arrays.stream(names).map(name -> folder.resolve(name));
    }

    public static Stream<Path> walk(Path start) throws IOException {
        return walk(start, Integer.MAX_VALUE);
    }

    public static Stream<Path> walk(Path start, int depth) throws IOException {
        List<Path> found = new ArrayList<>();
        collect(start, depth, found);
        if (found.size() == 1) {
            mustExist(start);
        }
        return found.stream();
    }

    private static void collect(Path path, int depth, List<Path> found) {
        found.add(path);
        String[] names = depth > 0 ? fileOf(path).list() : null;
        for (int i = 0; names != null && i < names.length; i++) {
            collect(path.resolve(names[i]), depth - 1, found);
        }
    }
}
