package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;

/** A map-side join, for both APIs: its expression, and the merge of its sorted sources. */
final class Join {
    private static final String TABLE = "tbl\\(\\s*([\\w.$]+)\\s*,\\s*\"([^\"]*)\"\\s*\\)";

    final List<Class<?>> formats = new ArrayList<>();
    final List<String> paths = new ArrayList<>();
    final String operation;
    private final Configuration conf;
    private final List<Source> sources = new ArrayList<>();
    private long combination;
    private long combinations;

    /** The current record. Its value is a source's own if the operation is "override". */
    WritableComparable key;
    Writable value;

    /** One side of a join, a record ahead. */
    abstract static class Source {
        protected WritableComparable key;
        protected Writable value;
        private boolean more;
        private Writable blank;
        private final List<Writable> group = new ArrayList<>();

        /** Fills key and value. */
        protected abstract boolean next() throws IOException, InterruptedException;
    }

    Join(Configuration conf) throws IOException {
        this.conf = conf;
        String expression = conf.get(CompositeInputFormat.JOIN_EXPR);
        if (expression == null) {
            throw new IOException("Expression is null");
        }
        operation = expression.replaceAll(TABLE, "").replaceFirst("\\([\\s,]*\\)", "").trim();
        for (Matcher table = Pattern.compile(TABLE).matcher(expression); table.find(); ) {
            formats.add(Configuration.classNamed(table.group(1)));
            paths.add(table.group(2));
        }
        if (!operation.matches("inner|outer|override") || paths.size() > Long.SIZE) {
            Engine.unsupported("a join other than one inner, outer or override of up to 64 tables: " + expression);
        }
    }

    /** Sources are never split, and each must have as many files as the first. */
    <S> List<List<S>> pair(List<List<S>> splits) throws IOException {
        List<List<S>> paired = new ArrayList<>();
        for (int i = 0; i < splits.size(); i++) {
            if (splits.get(i).size() != splits.get(0).size()) {
                throw new IOException("Inconsistent split cardinality from child " + i + " (" + splits.get(i).size()
                        + "/" + splits.get(0).size() + ")");
            }
            for (int j = 0; j < splits.get(i).size(); j++) {
                if (i == 0) {
                    paired.add(new ArrayList<>());
                }
                paired.get(j).add(splits.get(i).get(j));
            }
        }
        return paired;
    }

    void add(Source source) throws IOException, InterruptedException {
        source.more = source.next();
        source.blank = source.value == null ? NullWritable.get() : ReflectionUtils.newInstance(source.value.getClass(), conf);
        sources.add(source);
    }

    /** Moves to the next combination of a key's values, the last source's changing fastest. */
    boolean next(Function<Writable[], TupleWritable> newTuple) throws IOException, InterruptedException {
        while (combination == combinations) {
            if (!gather()) {
                return false;
            }
        }
        Writable[] values = new Writable[sources.size()];
        TupleWritable tuple = newTuple.apply(values);
        long rest = combination++;
        for (int i = values.length - 1; i >= 0; i--) {
            List<Writable> group = sources.get(i).group;
            tuple.written.set(i, !group.isEmpty());
            values[i] = group.isEmpty() ? sources.get(i).blank : group.get((int) (rest % group.size()));
            values[i] = WritableUtils.clone(values[i], conf);
            rest /= Math.max(1, group.size());
        }
        value = operation.equals("override") ? tuple.iterator().next() : tuple;
        return true;
    }

    /** Reads each source's values for the least key. */
    private boolean gather() throws IOException, InterruptedException {
        Class<?> chosen = conf.getClass(CompositeInputFormat.JOIN_COMPARATOR, null);
        Comparator<WritableComparable> order =
                chosen == null ? (a, b) -> a.compareTo(b) : (Comparator) ReflectionUtils.newInstance(chosen, conf);
        key = null;
        for (Source source : sources) {
            if (source.more && (key == null || order.compare(source.key, key) < 0)) {
                key = WritableUtils.clone(source.key, conf);
            }
        }
        if (key == null) {
            return false;
        }
        combination = 0;
        combinations = 1;
        boolean found = false;
        for (int i = sources.size() - 1; i >= 0; i--) {
            Source source = sources.get(i);
            source.group.clear();
            for (; source.more && order.compare(source.key, key) == 0; source.more = source.next()) {
                if (!found || !operation.equals("override")) {
                    source.group.add(WritableUtils.clone(source.value, conf));
                }
            }
            found |= !source.group.isEmpty();
            combinations *= Math.max(source.group.size(), operation.equals("inner") ? 0 : 1);
        }
        return true;
    }

    static String compose(String operation, Class<?> format, Object[] paths) {
        StringJoiner text = new StringJoiner(",", operation + "(", ")");
        for (Object path : paths) {
            text.add(table(format, path));
        }
        return text.toString();
    }

    static String table(Class<?> format, Object path) {
        return "tbl(" + format.getName() + ",\"" + path + "\")";
    }
}
