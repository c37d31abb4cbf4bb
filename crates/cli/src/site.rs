//! The page's files, embedded in the binary.

use include_dir::{Dir, File, include_dir};

static SITE: Dir = include_dir!("$OUT_DIR/site");

/// The page's own content security policy. Sent as a header, the policy covers the workers too.
pub const CONTENT_SECURITY_POLICY: &str =
    concat!(env!("CONTENT_SECURITY_POLICY"), "; frame-ancestors 'self'");

/// The file at exactly this path.
pub fn file(path: &str) -> Option<&'static File<'static>> {
    SITE.get_file(path)
}

/// The Brotli copy of the file at this path, if the build made one.
pub fn brotli_copy(path: &str) -> Option<&'static File<'static>> {
    file(&format!("{path}.br"))
}

/// Every file, with the assets first, so that a page is never written before the files it needs.
pub fn files() -> impl Iterator<Item = &'static File<'static>> {
    let assets = SITE.dirs().flat_map(Dir::dirs).flat_map(Dir::files);
    assets.chain(SITE.files())
}

/// Whether the file's path changes whenever its contents do.
pub fn is_immutable(file: &File) -> bool {
    file.path().starts_with("assets")
}

pub fn is_page(file: &File) -> bool {
    file.path().extension().is_some_and(|it| it == "html")
}

/// Whether `contents` is some release's version of `file`, which an export may then overwrite.
pub fn is_release_of(file: &File, contents: &[u8]) -> bool {
    let marks: &[_] = match file.path().to_str() {
        Some("sw.js") => &[r#"const FOLDER = "assets/"#, "/page_bg.wasm"],
        Some("manifest.webmanifest") => {
            &[r#""short_name": "Mancala""#, r#""src": "assets/"#, "/icon-512.png"]
        }
        Some(name) if name.ends_with(".webmanifest") => {
            &[r#""lang": ""#, r#""src": "assets/"#, "/icon-512.png"]
        }
        _ => &[r#"data-assets="assets/"#],
    };
    let text = String::from_utf8_lossy(contents);
    marks.iter().all(|mark| text.contains(mark))
}
