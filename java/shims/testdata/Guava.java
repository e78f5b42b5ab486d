import com.google.common.base.*;
import com.google.common.collect.*;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Guava's everyday helpers. */
public class Guava {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        List<Integer> list = Lists.newArrayList(1, 2, 3, 4, 5);
        show(
                Lists.reverse(list),
                Lists.partition(list, 2),
                Lists.transform(list, x -> x * x),
                Iterables.filter(list, x -> x > 3),
                Iterables.getLast(list),
                Iterables.size(Iterables.concat(list, list)),
                Iterables.get(Iterables.skip(list, 1), 2),
                Iterables.toArray(Iterables.limit(list, 2), Integer.class));
        Set<String> a = Sets.newHashSet("pear", "fig", "kiwi", "date", "lime");
        Set<String> b = Sets.newHashSet(Arrays.asList("kiwi", "plum", "fig"));
        show(
                a,
                b,
                Sets.union(a, b),
                Sets.intersection(a, b),
                Sets.difference(a, b).size(),
                Sets.newTreeSet(a));
        Map<String, Integer> map = Maps.newHashMap();
        map.put("x", 1);
        map.put("y", null);
        show(
                Joiner.on(", ").skipNulls().join("a", null, 3),
                Joiner.on('&').useForNull("-").withKeyValueSeparator("=").join(map),
                Lists.newArrayList(Splitter.on(',').split(",a, b,,")),
                Lists.newArrayList(
                        Splitter.onPattern("[,;]")
                                .trimResults()
                                .omitEmptyStrings()
                                .limit(2)
                                .split(", a ;b, c ")),
                Splitter.on("&").withKeyValueSeparator("=").split("b=1&a=2"),
                com.google.common.base.Strings.padStart("7", 3, '0'),
                ComparisonChain.start().compare(1, 1).compare("a", "a").compare(2.0, 1.0).result(),
                Charsets.UTF_8);
        attempt(() -> Joiner.on(",").join("a", null));
        attempt(() -> Preconditions.checkArgument(false, "%s of %s", 1, 2, 3));
        attempt(() -> Preconditions.checkNotNull(null, "gone"));
        attempt(() -> Preconditions.checkState(false, "%s %s", 1));
        attempt(() -> Iterables.getOnlyElement(list));
    }
}
