package java.io;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A reader's lines, read as they are asked for. */
final class Lines implements Iterator<String> {
    private final BufferedReader reader;
    private String ahead;

    private Lines(BufferedReader reader) {
        this.reader = reader;
    }

    static Stream<String> of(BufferedReader reader) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(new Lines(reader), Spliterator.ORDERED), false);
    }

    public boolean hasNext() {
        try {
            if (ahead == null) {
                ahead = reader.readLine();
            }
            return ahead != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        String line = ahead;
        ahead = null;
        return line;
    }
}
