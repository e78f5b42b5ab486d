package java.util;

/** A HashMap that iterates in order of insertion, or of last use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private Link<K, V> eldest;
    private Link<K, V> youngest;

    {
        linked = true;
    }

    private static final class Link<K, V> extends HashMap.Node<K, V> {
        Link<K, V> older;
        Link<K, V> younger;
    }

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> m) {
        copy(m);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    public void clear() {
        super.clear();
        eldest = null;
        youngest = null;
    }

    HashMap.Node<K, V> newNode() {
        return enqueue(new Link<K, V>());
    }

    void added() {
        Link<K, V> candidate = eldest;
        if (removeEldestEntry(candidate)) {
            super.remove(candidate.key);
        }
    }

    void accessed(HashMap.Node<K, V> e) {
        if (e != youngest) {
            removed(e);
            enqueue((Link<K, V>) e);
            modCount++;
        }
    }

    void removed(HashMap.Node<K, V> e) {
        Link<K, V> link = (Link<K, V>) e;
        if (link.older == null) {
            eldest = link.younger;
        } else {
            link.older.younger = link.younger;
        }
        if (link.younger == null) {
            youngest = link.older;
        } else {
            link.younger.older = link.older;
        }
    }

    HashMap.Node<K, V> after(HashMap.Node<K, V> e) {
        return e == null ? eldest : ((Link<K, V>) e).younger;
    }

    private Link<K, V> enqueue(Link<K, V> link) {
        link.older = youngest;
        link.younger = null;
        if (youngest == null) {
            eldest = link;
        } else {
            youngest.younger = link;
        }
        youngest = link;
        return link;
    }
}
