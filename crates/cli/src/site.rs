//! The page's files, embedded in the binary.

use include_dir::{Dir, File, include_dir};

static SITE: Dir = include_dir!("$OUT_DIR/site");

/// The policy that the page declares for itself; as a header, it reaches the workers too.
pub const CONTENT_SECURITY_POLICY: &str =
    concat!(env!("CONTENT_SECURITY_POLICY"), "; frame-ancestors 'self'");

/// The file at exactly this path.
pub fn file(path: &str) -> Option<&'static File<'static>> {
    SITE.get_file(path)
}

/// Every file, each after the files that it names.
pub fn files() -> impl Iterator<Item = &'static File<'static>> {
    let assets = SITE.dirs().flat_map(Dir::dirs).flat_map(Dir::files);
    assets.chain(SITE.files())
}

/// Whether the file's path changes whenever its contents do.
pub fn is_immutable(file: &File) -> bool {
    file.path().starts_with("assets")
}

/// Whether a page is this game's, of any release.
pub fn is_game_page(page: &[u8]) -> bool {
    String::from_utf8_lossy(page).contains(r#"data-assets="assets/"#)
}
